//! Direct convolution with register blocking and packed weights. Nearly all of a reader's time goes
//! here.

use pulp::{Arch, Simd, WithSimd};

use super::{tensor::Tensor, weights::Weights};

/// Output pixels computed at once. With two vectors of channels each, they fill the registers.
/// WebAssembly has no fused multiply-add, and its engines keep some registers for themselves.
const PIXELS: usize = if cfg!(target_family = "wasm") { 4 } else { 6 };

/// A square convolution; one of size one is a linear layer.
pub struct Conv {
    size: usize,
    stride: usize,
    dilation: usize,
    inputs: usize,
    outputs: usize,
    /// For each group of two vectors of outputs: its biases, then its weights in the order used.
    groups: Vec<Vec<f32>>,
    arch: Arch,
    may_fuse: bool,
}

impl Conv {
    /// From the tensors `name.weight`, as row by column by input by output, and `name.bias`.
    pub fn new(weights: &Weights, name: &str, stride: usize, dilation: usize) -> Self {
        let kernel_name = format!("{name}.weight");
        let size = weights.shape(&kernel_name)[0];
        let kernel = weights.values(&kernel_name);
        let bias = weights.values(&format!("{name}.bias"));
        Self::from_parts([size, stride, dilation], &kernel, &bias, Arch::new())
    }

    fn from_parts(
        [size, stride, dilation]: [usize; 3],
        kernel: &[f32],
        bias: &[f32],
        arch: Arch,
    ) -> Self {
        let outputs = bias.len();
        let group = 2 * arch.dispatch(Lanes);
        let pack = |first: usize| {
            let rows = bias.chunks(outputs).chain(kernel.chunks(outputs));
            rows.flat_map(|row| {
                (first..first + group).map(|output| row.get(output).copied().unwrap_or(0.0))
            })
            .collect()
        };
        let groups = (0..outputs).step_by(group).map(pack).collect();
        Self {
            size,
            stride,
            dilation,
            inputs: kernel.len() / (size * size * outputs),
            outputs,
            groups,
            arch,
            may_fuse: true,
        }
    }

    /// The same without fused multiply-add, which only some processors have. It is a little
    /// slower, and its output is the same to the last bit on every machine.
    #[must_use]
    pub fn unfused(self) -> Self {
        Self { may_fuse: false, ..self }
    }

    /// Pads with zeros, so that the output has one pixel for each stride of the input.
    pub fn apply(&self, input: &Tensor) -> Tensor {
        let padding =
            if self.size == self.stride { 0 } else { self.dilation * ((self.size - 1) / 2) };
        if padding == 0 {
            self.arch.dispatch(Pass { conv: self, input })
        } else {
            self.arch.dispatch(Pass { conv: self, input: &padded(input, padding) })
        }
    }
}

fn padded(input: &Tensor, padding: usize) -> Tensor {
    let width = input.width + 2 * padding;
    let height = input.height + 2 * padding;
    let channels = input.channels;
    let mut values = Vec::with_capacity(width * height * channels);
    for (y, row) in input.values.chunks_exact(input.width * channels).enumerate() {
        values.resize(((y + padding) * width + padding) * channels, 0.0);
        values.extend_from_slice(row);
    }
    values.resize(width * height * channels, 0.0);
    Tensor { width, height, channels, values }
}

/// Asks how many numbers a vector holds on this processor.
struct Lanes;

impl WithSimd for Lanes {
    type Output = usize;

    fn with_simd<S: Simd>(self, _: S) -> usize {
        S::F32_LANES
    }
}

/// One convolution of a padded input, compiled for each kind of vector unit.
struct Pass<'a> {
    conv: &'a Conv,
    input: &'a Tensor,
}

impl WithSimd for Pass<'_> {
    type Output = Tensor;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Tensor {
        let Self { conv, input } = self;
        let reach = conv.dilation * (conv.size - 1) + 1;
        let [width, height] =
            [input.width, input.height].map(|length| (length - reach) / conv.stride + 1);
        // Without dilation, a row of the kernel reads one stretch of memory.
        let joined = if conv.dilation == 1 { conv.size } else { 1 };
        let taps: Vec<usize> = (0..conv.size * conv.size)
            .step_by(joined)
            .map(|tap| {
                (tap / conv.size * input.width + tap % conv.size) * conv.dilation * conv.inputs
            })
            .collect();
        let span = joined * conv.inputs;
        let lanes = S::F32_LANES;

        let mut values = vec![0.0; width * height * conv.outputs];
        let mut spill = vec![0.0; 2 * lanes];
        for (block, out) in values.chunks_mut(PIXELS * conv.outputs).enumerate() {
            let starts: [usize; PIXELS] = std::array::from_fn(|offset| {
                let pixel = (block * PIXELS + offset).min(width * height - 1);
                (pixel / width * input.width + pixel % width) * conv.stride * conv.inputs
            });
            for (group, packed) in conv.groups.iter().enumerate() {
                let vectors = S::as_simd_f32s(packed).0.as_chunks::<2>().0;
                let mut sums = [vectors[0]; PIXELS];
                for (tap, weights) in taps.iter().zip(vectors[1..].chunks_exact(span)) {
                    let seen = &input.values[*tap..];
                    if conv.may_fuse {
                        accumulate::<S, true>(simd, &mut sums, weights, seen, &starts);
                    } else {
                        accumulate::<S, false>(simd, &mut sums, weights, seen, &starts);
                    }
                }
                for (pixel, sum) in out.chunks_exact_mut(conv.outputs).zip(sums) {
                    let channels = &mut pixel[group * 2 * lanes..];
                    if channels.len() >= 2 * lanes {
                        S::as_mut_simd_f32s(channels).0[..2].copy_from_slice(&sum);
                    } else {
                        S::as_mut_simd_f32s(&mut spill).0.copy_from_slice(&sum);
                        channels.copy_from_slice(&spill[..channels.len()]);
                    }
                }
            }
        }
        Tensor { width, height, channels: conv.outputs, values }
    }
}

#[inline(always)]
fn accumulate<S: Simd, const MAY_FUSE: bool>(
    simd: S,
    sums: &mut [[S::f32s; 2]; PIXELS],
    weights: &[[S::f32s; 2]],
    input: &[f32],
    starts: &[usize; PIXELS],
) {
    let mut rows = [&input[..0]; PIXELS];
    for (row, &start) in rows.iter_mut().zip(starts) {
        *row = &input[start..][..weights.len()];
    }
    for (index, [first, second]) in weights.iter().enumerate() {
        for (sum, row) in sums.iter_mut().zip(rows) {
            let value = simd.splat_f32s(row[index]);
            for (sum, &weight) in sum.iter_mut().zip([first, second]) {
                *sum = if MAY_FUSE {
                    simd.mul_add_e_f32s(value, weight, *sum)
                } else {
                    simd.add_f32s(simd.mul_f32s(value, weight), *sum)
                };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_definition_with_and_without_vector_units() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut random =
            |count: usize| -> Vec<f32> { (0..count).map(|_| rng.f32() - 0.5).collect() };
        let (width, height, inputs, outputs) = (9, 8, 3, 19);
        for (size, stride, dilation, padding) in
            [(1, 1, 1, 0), (3, 1, 1, 1), (3, 1, 3, 3), (4, 2, 1, 1), (4, 4, 1, 0)]
        {
            let input =
                Tensor { width, height, channels: inputs, values: random(width * height * inputs) };
            let (kernel, bias) = (random(size * size * inputs * outputs), random(outputs));
            let conv = |arch| Conv::from_parts([size, stride, dilation], &kernel, &bias, arch);
            let unfused = |arch| conv(arch).unfused().apply(&input).values;
            assert_eq!(unfused(Arch::new()), unfused(Arch::Scalar));
            for arch in [Arch::new(), Arch::Scalar] {
                let output = conv(arch).apply(&input);
                assert_eq!((output.width, output.height), (width / stride, height / stride));
                for (index, value) in output.values.iter().enumerate() {
                    let (pixel, channel) = (index / outputs, index % outputs);
                    let term = |weight: usize| {
                        let tap = weight / inputs;
                        let x = (pixel % output.width * stride + tap % size * dilation)
                            .checked_sub(padding)?;
                        let y = (pixel / output.width * stride + tap / size * dilation)
                            .checked_sub(padding)?;
                        let seen = (x < width && y < height)
                            .then(|| input.values[(y * width + x) * inputs + weight % inputs]);
                        Some(seen? * kernel[weight * outputs + channel])
                    };
                    let expected =
                        bias[channel] + (0..size * size * inputs).filter_map(term).sum::<f32>();
                    assert!((value - expected).abs() < 1e-4);
                }
            }
        }
    }
}
