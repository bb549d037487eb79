tac_add_backend(vendors SPECS google-tensor.yaml intel-npu.yaml mediatek.yaml qualcomm.yaml)
