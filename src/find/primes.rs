//! The prime implicants of a function of a few small counts.

/// While each count stays within its range, the function has this value.
pub(super) struct Implicant {
    /// These are the least and the most of each count.
    pub(super) ranges: Vec<(usize, usize)>,
    pub(super) value: bool,
}

const GIVES_FALSE: u8 = 1;
const GIVES_TRUE: u8 = 2;

/// Lists the implicants of which no range can be widened. Count `i` runs from 0 to `most[i]`.
///
/// With all of them as clauses, unit propagation draws every conclusion that the function allows.
pub(super) fn prime_implicants(
    most: &[usize],
    function: impl Fn(&[usize]) -> bool,
) -> Vec<Implicant> {
    // Each choice of ranges is a number with a digit for each count. Narrow ranges come first, so
    // the two halves of a choice are known before it is.
    let digits: Vec<Vec<(usize, usize)>> = (most.iter())
        .map(|&most| {
            (0..=most).flat_map(|gap| (0..=most - gap).map(move |it| (it, it + gap))).collect()
        })
        .collect();
    let digit_of = |count: usize, (least, last): (usize, usize)| {
        let gap = last - least;
        gap * (2 * most[count] + 3 - gap) / 2 + least
    };
    let mut strides = vec![1];
    for ranges in &digits {
        strides.push(strides[strides.len() - 1] * ranges.len());
    }
    let (mut values, mut is_prime) = (Vec::new(), vec![true; strides[most.len()]]);
    let mut choice = vec![0; most.len()];
    for index in 0..is_prime.len() {
        let halves = |count: usize| {
            let (least, last) = digits[count][choice[count]];
            let with = |range| index - (choice[count] - digit_of(count, range)) * strides[count];
            (least < last).then(|| [with((least + 1, last)), with((least, last - 1))])
        };
        let value: u8 = match (0..most.len()).find_map(halves) {
            Some([a, b]) => values[a] | values[b],
            None if function(&choice) => GIVES_TRUE,
            None => GIVES_FALSE,
        };
        values.push(value);
        if value == GIVES_FALSE | GIVES_TRUE {
            is_prime[index] = false;
        } else {
            (0..most.len()).filter_map(halves).flatten().for_each(|half| is_prime[half] = false);
        }
        for (digit, ranges) in choice.iter_mut().zip(&digits) {
            *digit = if *digit + 1 == ranges.len() { 0 } else { *digit + 1 };
            if *digit != 0 {
                break;
            }
        }
    }
    let implicant = |index: usize| Implicant {
        ranges: digits
            .iter()
            .zip(&strides)
            .map(|(it, stride)| it[index / stride % it.len()])
            .collect(),
        value: values[index] == GIVES_TRUE,
    };
    (0..is_prime.len()).filter(|&index| is_prime[index]).map(implicant).collect()
}
