//! Inference for small neural networks, on one thread. The layers match PyTorch's.

mod attention;
mod conv;
mod tensor;
mod weights;

pub use attention::Attention;
pub use conv::Conv;
pub use tensor::{Tensor, sigmoid, softmax};
pub use weights::Weights;
