// Text as TensorFlow writes it loads, runs, and comes back from a flatbuffer.
// RUN: tac-driver %s --device-specs CPU --verify --quiet -o %t.tflite
// RUN: tac-driver %t.tflite --device-specs CPU --quiet --output-mlir | FileCheck %s

// CHECK: tfl.description = "a test"
module attributes {tfl.description = "a test", tfl.schema_version = 3 : i32} {

func.func private @double(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %0 = tfl.add %x, %x {fused_activation_function = "NONE"} : tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// CHECK-LABEL: func.func @main
// CHECK-SAME: {tf_saved_model.index_path = ["first"]}
// CHECK-SAME: tf.entry_function = {inputs = "x,flag", outputs = "y"}
// CHECK-SAME: tf_saved_model.exported_names = ["serve"]
func.func @main(%x: tensor<1x4xf32> {tf_saved_model.index_path = ["first"]},
                %flag: tensor<i1> {tf_saved_model.index_path = ["second"]})
    -> (tensor<1x6xf32> {tf_saved_model.index_path = ["result"]})
    attributes {tf.entry_function = {control_outputs = "", inputs = "x,flag", outputs = "y"},
                tf_saved_model.exported_names = ["serve"]} {
  // CHECK: "tfl.pseudo_const"() <{value = dense<2.000000e+00> : tensor<4xf32>}>
  %two = arith.constant dense<2.0> : tensor<4xf32>
  %0 = tfl.mul(%x, %two) <{fused_activation_function = "RELU6"}> : (tensor<1x4xf32>, tensor<4xf32>) -> tensor<1x4xf32>

  // CHECK: "tfl.pseudo_qconst"() <{qtype = tensor<4x4x!quant.uniform<i8<-127:127>:f32, 2.500000e-01>>, value = dense<3>
  // CHECK: "tfl.no_value"
  // CHECK: tfl.mul(%arg0, %{{.*}}) {fused_activation_function = "RELU6"
  // CHECK: "tfl.fully_connected"{{.*}}keep_num_dims = false, weights_format = "DEFAULT"
  %weights = "tfl.pseudo_qconst"() {qtype = tensor<4x4x!quant.uniform<i8<-127:127>:f32, 0.25>>, value = dense<3> : tensor<4x4xi8>} : () -> tensor<4x4x!quant.uniform<i8<-127:127>:f32, 0.25>>
  %none = "tfl.no_value"() {value} : () -> none
  %1 = "tfl.fully_connected"(%0, %weights, %none) <{fused_activation_function = "NONE"}> {keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<1x4xf32>, tensor<4x4x!quant.uniform<i8<-127:127>:f32, 0.25>>, none) -> tensor<1x4xf32>

  // The loop takes %x from around it, which makes that a third operand.
  // CHECK: :3 = "tfl.while"
  // CHECK: func.call @while_cond
  // CHECK: func.call @while_body
  %zero = "tfl.pseudo_const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
  %2:2 = "tfl.while"(%zero, %1) ({
  ^bb0(%i: tensor<i32>, %sum: tensor<1x4xf32>):
    %go = tfl.less(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tfl.yield"(%go) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %sum: tensor<1x4xf32>):
    %one = arith.constant dense<1> : tensor<i32>
    %next = tfl.add %i, %one {fused_activation_function = "NONE"} : tensor<i32>
    %more = tfl.add %sum, %x {fused_activation_function = "NONE"} : tensor<1x4xf32>
    "tfl.yield"(%next, %more) : (tensor<i32>, tensor<1x4xf32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<1x4xf32>) -> (tensor<i32>, tensor<1x4xf32>)

  // CHECK: "tfl.if"{{.*}}else_branch = @double, then_branch = @double
  %3 = "tf.If"(%flag, %2#1) {then_branch = @double, else_branch = @double, is_stateless = true} : (tensor<i1>, tensor<1x4xf32>) -> tensor<1x4xf32>

  // CHECK-NOT: call @double
  // CHECK: "tfl.mirror_pad"{{.*}}mode = #tfl<mirror_pad_attr SYMMETRIC>
  %4 = func.call @double(%3) : (tensor<1x4xf32>) -> tensor<1x4xf32>
  %padding = arith.constant dense<[[0, 0], [1, 1]]> : tensor<2x2xi32>
  %5 = "tfl.mirror_pad"(%4, %padding) {mode = #tfl<mirror_pad_attr SYMMETRIC>} : (tensor<1x4xf32>, tensor<2x2xi32>) -> tensor<1x6xf32>
  return %5 : tensor<1x6xf32>
}

}
