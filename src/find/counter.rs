//! Counts literals in unary, for limits on the number of live cells.

use super::formula::{Formula, Lit};
use super::stop::{Stop, Stopped, poll};

/// Two counts are added directly if that takes no more clauses than this.
const MOST_DIRECT: usize = 400;

/// Returns up to `length` literals, of which number `i` is forced if more than `i` inputs are true.
pub(super) fn count(
    formula: &mut Formula,
    inputs: &[Lit],
    length: usize,
    stop: Stop,
) -> Result<Vec<Lit>, Stopped> {
    if inputs.len() <= 1 {
        return Ok(inputs.to_vec());
    }
    poll(stop)?;
    let (left, right) = inputs.split_at(inputs.len() / 2);
    let (left, right) = (count(formula, left, length, stop)?, count(formula, right, length, stop)?);
    Ok(merge(formula, &left, &right, length))
}

/// Long counts are added by Batcher's odd-even merge, whose size is not quadratic.
fn merge(formula: &mut Formula, a: &[Lit], b: &[Lit], length: usize) -> Vec<Lit> {
    let length = length.min(a.len() + b.len());
    if a.len() * b.len() <= MOST_DIRECT {
        let sum: Vec<_> = (0..length).map(|_| formula.derived()).collect();
        for i in 0..=a.len().min(length) {
            for j in usize::from(i == 0)..=b.len().min(length - i) {
                let given = a[..i].last().into_iter().chain(b[..j].last());
                formula.add(given.map(|&it| !it).chain([sum[i + j - 1]]));
            }
        }
        return sum;
    }
    let [even, odd] = [0, 1].map(|first| {
        let [a, b] = [a, b].map(|it| Vec::from_iter(it.iter().copied().skip(first).step_by(2)));
        merge(formula, &a, &b, length / 2 + 1)
    });
    let mut sum = vec![even[0]];
    while sum.len() < length {
        let index = sum.len() / 2;
        match (even.get(index + 1), odd.get(index)) {
            (Some(&a), Some(&b)) => sum.extend(merge(formula, &[a], &[b], length - sum.len())),
            (a, b) => sum.extend(a.or(b)),
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::find::formula::Answer;

    #[test]
    fn a_limit_is_broken_by_one_input_too_many_and_no_sooner() {
        for (inputs, length) in [(1, 1), (7, 3), (45, 45), (101, 40), (130, 67), (200, 200)] {
            let mut formula = Formula::new(0);
            let cells: Vec<_> = (0..inputs).map(|_| formula.variable()).collect();
            let more_than = count(&mut formula, &cells, length, &|| false).ok().unwrap();
            for (most, stride) in (0..length).flat_map(|most| [(most, 1), (most, 37)]) {
                for (alive, answer) in [(most, Answer::Satisfied), (most + 1, Answer::Impossible)] {
                    let live = (0..alive).map(|index| cells[index * stride % inputs]);
                    let assumed: Vec<_> = live.chain([!more_than[most]]).collect();
                    assert_eq!(formula.solve(&assumed, u64::MAX, &|| false).ok(), Some(answer));
                }
            }
        }
    }
}
