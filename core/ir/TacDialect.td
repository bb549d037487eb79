// The `tac` dialect: the attributes through which passes tell each other of placement and
// quantization. It has no ops. core/ir/Precision.h has their names as constants.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/DialectBase.td"

def TacDialect : Dialect {
  let name = "tac";
  let cppNamespace = "::tac";
  let useDefaultAttributePrinterParser = 1;
  let hasOperationAttrVerify = 1;
  let discardableAttrs = (ins
    // These four are TensorFlow's.
    "::mlir::StringAttr":$device,
    "::mlir::StringAttr":$inference_type,
    "::mlir::StringAttr":$interface_name,
    "::mlir::FloatAttr":$cost,

    "::mlir::IntegerAttr":$origin,
    "::mlir::ArrayAttr":$pins,
    "::mlir::UnitAttr":$fp16,
    "::mlir::IntegerAttr":$weight_bits,
    "::mlir::StringAttr":$why_float,
    "::mlir::StringAttr":$rewrite,
    "::mlir::StringAttr":$pattern,
    "::mlir::IntegerAttr":$absorbed,
    "::mlir::DictionaryAttr":$vendor_op,
    "::mlir::DenseF32ArrayAttr":$ranges,
    "::mlir::DenseF32ArrayAttr":$ranges_8bit,
    "::mlir::DenseF32ArrayAttr":$input_means,
    "::mlir::DenseF32ArrayAttr":$addend_means,
    "::mlir::ArrayAttr":$input_types,
    "::mlir::ArrayAttr":$output_types,
    "::mlir::ArrayAttr":$narrow_forms
  );
  let extraClassDeclaration = [{
    /// The state that the passes of this MLIR context share, or null. It is not owned.
    class CompileContext *compileContext = nullptr;
  }];
}

class TacAttr<string name, string keyword> : AttrDef<TacDialect, name> {
  let mnemonic = keyword;
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = 1;
}

class PrecisionParameter : OptionalParameter<"std::optional<::tac::Precision>"> {
  let parser = "parsePrecisionKeyword($_parser)";
  let printer = "$_printer << nameOf(*$_self)";
}

def PinAttr : TacAttr<"Pin", "pin"> {
  let summary = "Holds an op to a device, a precision or both, or excludes it from them";
  let description = [{
    An element of `tac.pins`, such as `#tac.pin<device = "NPU", precision = int8>`. A pin that the
    driver adds itself has a reason.
  }];
  let parameters = (ins OptionalParameter<"::mlir::StringAttr">:$device,
                        PrecisionParameter<>:$precision,
                        DefaultValuedParameter<"unsigned", "0">:$weight_bits,
                        DefaultValuedParameter<"bool", "false">:$excluded,
                        OptionalParameter<"::mlir::StringAttr">:$reason);
}

def EndAttr : TacAttr<"End", "end"> {
  let summary = "How an input or output of an entry point is to be passed";
  let description = [{
    An element of `tac.input_types` or `tac.output_types`, such as
    `#tac.end<precision = uint8, pixels = true>`. Without a precision, the type stays as it is.
  }];
  let parameters = (ins PrecisionParameter<>:$precision,
                        DefaultValuedParameter<"bool", "false">:$pixels);
}

def NarrowFormAttr : TacAttr<"NarrowForm", "narrow_form"> {
  let summary = "Float32 data, and a smaller constant that decodes to it";
  let description = [{ An element of the module's `tac.narrow_forms`. A rounded one only comes close. }];
  let parameters = (ins "::mlir::Attribute":$wide, "::mlir::Type":$type,
                        "::mlir::Attribute":$value, DefaultValuedParameter<"bool", "false">:$rounded);
}
