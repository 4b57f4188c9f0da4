//! The point network: convolutions make one vector of each point of a rectified board, and dilated
//! ones let it compare itself with its neighbours. `training/networks.py` has the same layers.

use std::sync::LazyLock;

use boardlens_perception::net::{Conv, Tensor, Weights};
use image::RgbImage;

const DILATIONS: [usize; 3] = [1, 2, 3];

struct Network {
    stem: [Conv; 2],
    body: Conv,
    gather: Conv,
    context: [Conv; DILATIONS.len()],
    head: Conv,
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let weights = Weights::new(include_bytes!("../weights/points.safetensors"));
    let layer = |name: &str, stride| Conv::new(&weights, name, stride, 1);
    Network {
        stem: [layer("stem.0", 2), layer("stem.1", 2)],
        body: layer("body", 1),
        gather: layer("gather", 3),
        context: std::array::from_fn(|at| {
            Conv::new(&weights, &format!("context.{at}"), 1, DILATIONS[at])
        }),
        head: layer("head", 1),
    }
});

/// The logits of each point. The board must be rectified to [`PITCH`](crate::workshop::PITCH).
pub(crate) fn run(rectified: RgbImage) -> Tensor {
    let network = &*NETWORK;
    let mut x = Tensor::encode(&rectified.into());
    for layer in &network.stem {
        x = layer.apply(&x).relu();
    }
    x = network.body.apply(&x).relu().plus(&x.values);
    x = network.gather.apply(&x).relu();
    for layer in &network.context {
        x = layer.apply(&x).relu().plus(&x.values);
    }
    network.head.apply(&x)
}

#[cfg(test)]
mod tests {
    use boardlens_perception::reference::{self, Reference};

    use super::*;
    use crate::locate::detector;

    #[test]
    fn both_networks_give_the_outputs_of_pytorch() {
        let expected = Reference::new(include_bytes!("../weights/reference.safetensors"));
        expected.assert_matches("points", &run(reference::picture()).values);
        expected
            .assert_matches("crossings", detector().heatmap(&reference::picture().into()).logits());
    }
}
