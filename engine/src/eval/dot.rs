//! The sum of products that every layer of both networks is made of.

/// `weight` gives the weight of each input, of which there are a multiple of eight.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub(super) fn dot<const INPUTS: usize>(
    inputs: &[i16; INPUTS],
    weight: impl Fn(usize) -> i16,
) -> i32 {
    let mut sum = 0i32;
    for (index, &input) in inputs.iter().enumerate() {
        sum = sum.wrapping_add(i32::from(input) * i32::from(weight(index)));
    }
    sum
}

/// The same. The compiler does not find WebAssembly's instruction for it.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub(super) fn dot<const INPUTS: usize>(
    inputs: &[i16; INPUTS],
    weight: impl Fn(usize) -> i16,
) -> i32 {
    use core::arch::wasm32::{
        i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_shuffle, i32x4_splat, v128,
    };

    #[inline(always)]
    fn eight(from: usize, at: impl Fn(usize) -> i16) -> v128 {
        let at = |lane| at(from + lane);
        i16x8(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7))
    }
    debug_assert!(INPUTS.is_multiple_of(8));
    let mut sums = i32x4_splat(0);
    for group in 0..INPUTS / 8 {
        let (inputs, weights) = (eight(8 * group, |at| inputs[at]), eight(8 * group, &weight));
        sums = i32x4_add(sums, i32x4_dot_i16x8(inputs, weights));
    }
    let sums = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(i32x4_add(sums, i32x4_shuffle::<1, 0, 3, 2>(sums, sums)))
}
