// RUN: tac-opt %s --split-input-file --verify-diagnostics

// No attribute of the dialect is a type.
module attributes {tac.device = f32} {} // expected-error {{has a tac.device of the wrong type}}
// -----
module attributes {tac.inference_type = f32} {} // expected-error {{has a tac.inference_type of the wrong type}}
// -----
module attributes {tac.interface_name = f32} {} // expected-error {{has a tac.interface_name of the wrong type}}
// -----
module attributes {tac.cost = f32} {} // expected-error {{has a tac.cost of the wrong type}}
// -----
module attributes {tac.origin = f32} {} // expected-error {{has a tac.origin of the wrong type}}
// -----
module attributes {tac.pins = f32} {} // expected-error {{has a tac.pins of the wrong type}}
// -----
module attributes {tac.fp16 = f32} {} // expected-error {{has a tac.fp16 of the wrong type}}
// -----
module attributes {tac.why_float = f32} {} // expected-error {{has a tac.why_float of the wrong type}}
// -----
module attributes {tac.rewrite = f32} {} // expected-error {{has a tac.rewrite of the wrong type}}
// -----
module attributes {tac.pattern = f32} {} // expected-error {{has a tac.pattern of the wrong type}}
// -----
module attributes {tac.absorbed = f32} {} // expected-error {{has a tac.absorbed of the wrong type}}
// -----
module attributes {tac.vendor_op = f32} {} // expected-error {{has a tac.vendor_op of the wrong type}}
// -----
module attributes {tac.ranges = f32} {} // expected-error {{has a tac.ranges of the wrong type}}
// -----
module attributes {tac.ranges_8bit = f32} {} // expected-error {{has a tac.ranges_8bit of the wrong type}}
// -----
module attributes {tac.input_means = f32} {} // expected-error {{has a tac.input_means of the wrong type}}
// -----
module attributes {tac.addend_means = f32} {} // expected-error {{has a tac.addend_means of the wrong type}}
// -----
module attributes {tac.input_types = f32} {} // expected-error {{has a tac.input_types of the wrong type}}
// -----
module attributes {tac.output_types = f32} {} // expected-error {{has a tac.output_types of the wrong type}}
// -----
module attributes {tac.narrow_forms = f32} {} // expected-error {{has a tac.narrow_forms of the wrong type}}
