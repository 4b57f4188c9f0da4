//! The simplex method against vertex enumeration in exact integers, on small random programs.

use fastrand::Rng;

use super::simplex::{Outcome, Simplex};
use crate::{Clock, engine::Monitor};

const VARIABLES: usize = 3;
type Vector = [i32; VARIABLES];

/// `lower ≤ weights · x ≤ upper`.
#[derive(Clone, Copy, Debug)]
struct Constraint {
    weights: Vector,
    lower: i32,
    upper: i32,
}

fn dot(a: Vector, b: Vector) -> i32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn determinant([a, b, c]: [Vector; VARIABLES]) -> i32 {
    dot(a, [b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2], b[0] * c[1] - b[1] * c[0]])
}

/// The least objective at any vertex, and how many constraints are tight there. Cramer's rule gives
/// the point where each three planes meet.
fn best_vertex(costs: Vector, constraints: &[Constraint]) -> Option<(f64, usize)> {
    let planes: Vec<(Vector, i32)> = constraints
        .iter()
        .flat_map(|each| [(each.weights, each.lower), (each.weights, each.upper)])
        .collect();
    let count = planes.len();
    let triples = (0..count).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let vertices = triples.filter_map(|triple| {
        let triple = triple.map(|index| planes[index]);
        let signed = determinant(triple.map(|(weights, _)| weights));
        let denominator = signed.abs();
        let point = std::array::from_fn(|axis| {
            signed.signum()
                * determinant(triple.map(|(mut weights, side)| {
                    weights[axis] = side;
                    weights
                }))
        });
        let mut tight = 0;
        for constraint in constraints {
            let [lower, upper] = [constraint.lower, constraint.upper].map(|end| end * denominator);
            let sum = dot(constraint.weights, point);
            if denominator == 0 || !(lower..=upper).contains(&sum) {
                return None;
            }
            tight += usize::from(sum == lower || sum == upper);
        }
        Some((f64::from(dot(costs, point)) / f64::from(denominator), tight))
    });
    vertices.min_by(|a, b| a.0.total_cmp(&b.0))
}

fn random_bounds(rng: &mut Rng, variable: usize) -> Constraint {
    let lower = rng.i32(0..=1);
    let weights = std::array::from_fn(|axis| i32::from(axis == variable));
    Constraint { weights, lower, upper: lower + rng.i32(0..=3) }
}

fn as_bounds(constraint: Constraint) -> [f64; 2] {
    [constraint.lower, constraint.upper].map(f64::from)
}

#[test]
fn agrees_with_vertex_enumeration_as_rows_are_added_and_bounds_change() {
    let monitor = Monitor::new(Clock::NONE, &[], &|| {});
    let mut rng = Rng::with_seed(1);
    let [mut infeasible, mut degenerate, mut fractional] = [0; 3];
    for _ in 0..1500 {
        let costs: Vector = std::array::from_fn(|_| rng.i32(-3..=3));
        let mut constraints: Vec<_> =
            (0..VARIABLES).map(|variable| random_bounds(&mut rng, variable)).collect();
        let mut simplex = Simplex::default();
        for (cost, &bounds) in costs.into_iter().zip(&constraints) {
            simplex.add_variable(cost.into(), 1e-9 * rng.f64(), as_bounds(bounds));
        }
        for step in 0..6 {
            if step % 3 == 2 {
                let variable = rng.usize(..VARIABLES);
                constraints[variable] = random_bounds(&mut rng, variable);
                simplex.set_bounds(variable as u32, as_bounds(constraints[variable]));
            } else {
                let weights: Vector = std::array::from_fn(|_| rng.i32(-3..=3));
                let upper = dot(weights, [1; VARIABLES]) + rng.i32(-1..=4);
                let room = rng.i32(0..=12);
                constraints.push(Constraint { weights, lower: upper - room, upper });
                let entries = (0..).zip(weights.map(f64::from)).filter(|entry| entry.1 != 0.0);
                simplex.add_row(entries.collect(), upper.into(), room.into(), None);
            }

            let case = format!("{costs:?} {constraints:?}");
            let best = best_vertex(costs, &constraints);
            // Even a solve that is cut short must give a true bound.
            simplex.solve(f64::INFINITY, 1, &monitor);
            assert!(best.is_none_or(|(optimum, _)| simplex.safe_bound().0 <= optimum), "{case}");
            let outcome = simplex.solve(f64::INFINITY, 100, &monitor);
            let Some((optimum, tight)) = best else {
                assert_eq!(outcome, Outcome::Infeasible, "{case}");
                infeasible += 1;
                continue;
            };
            assert_eq!(outcome, Outcome::Optimal, "{case}");
            assert!((simplex.objective() - optimum).abs() < 1e-6, "{case}");
            assert!((optimum - 1e-6..=optimum).contains(&simplex.safe_bound().0), "{case}");
            for Constraint { weights, lower, upper } in &constraints {
                let terms = weights.iter().zip(simplex.values());
                let sum: f64 = terms.map(|(&weight, value)| f64::from(weight) * value).sum();
                assert!(f64::from(*lower) - 1e-6 < sum && sum < f64::from(*upper) + 1e-6, "{case}");
            }
            degenerate += usize::from(tight > VARIABLES);

            // Strong branching finds the child's optimum, and leaves the parent's in place.
            let is_fractional = |value: &f64| (value - value.round()).abs() > 1e-3;
            if let Some(variable) = simplex.values()[..VARIABLES].iter().position(is_fractional) {
                let values = simplex.values().to_vec();
                let mut child = constraints.clone();
                child[variable].upper = values[variable] as i32;
                let expected = best_vertex(costs, &child).map_or(f64::INFINITY, |best| best.0);
                let bounds = as_bounds(child[variable]);
                let probed = simplex.probe(variable as u32, bounds, f64::INFINITY, 100, &monitor);
                assert!(probed == expected || (probed - expected).abs() < 1e-6, "{case}");
                assert_eq!(simplex.values(), values);
                fractional += 1;
            }
        }
    }
    let kinds = [infeasible, degenerate, fractional];
    assert!(kinds.iter().all(|&count| count > 300), "{kinds:?}");
}
