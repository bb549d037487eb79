// RUN: tac-opt %s --tac-drop-stale-metadata | FileCheck %s

// CHECK: tfl.metadata = {author = "me"}
module attributes {tfl.metadata = {OfflineMemoryAllocation = "offsets", author = "me"}} {
  func.func @main(%x: tensor<f32>) -> tensor<f32> {
    return %x : tensor<f32>
  }
}
