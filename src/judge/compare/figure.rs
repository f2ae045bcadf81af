//! A measured number, with its uncertainty.

/// The position of a solver's code and data in memory can change its time by this share.
const LEAST_NOISE: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// The true value probably differs from the measured one by less than this share.
    Within(f64),
    /// The value is only a bound. The true value is over it (or, for `Under`, under it).
    Over,
    Under,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    pub accuracy: Accuracy,
}

impl Figure {
    pub const ONE: Figure = Figure { value: 1.0, accuracy: Accuracy::Within(0.0) };

    /// Computes the mean of two or more samples, with an approximate 95% confidence interval. The
    /// clock measures in units of `step`, so the result is never exact. If all samples are 0, it is
    /// a bound.
    pub fn mean(samples: &[f64], step: f64) -> Figure {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value) * (sample - value)).sum();
        let error = (squares / (count - 1.0) / count).sqrt();
        // This approximates Student's t: 12 for two samples, 4.5 for three, and 2.1 for twelve.
        let width = 2.0 + 10.0 / (count - 1.0) / (count - 1.0);
        let margin = (width * error).max(step / count.sqrt());
        if value == 0.0 {
            return Figure { value: margin, accuracy: Accuracy::Under };
        }
        Figure { value, accuracy: Accuracy::Within(LEAST_NOISE.max(margin / value)) }
    }

    /// Computes the median of two or more positive `ratios`, with an approximate 95% confidence
    /// interval of at least `least_noise`. Unlike a mean, it ignores a few ratios that a busy
    /// moment has spoiled.
    pub fn median(mut ratios: Vec<f64>, least_noise: f64) -> Figure {
        ratios.sort_by(f64::total_cmp);
        let (count, last) = (ratios.len() as f64, ratios.len() - 1);
        let value = (ratios[last / 2] * ratios[last.div_ceil(2)]).sqrt();
        // Each ratio is above the true median half of the time, as in tossing a coin. So the true
        // median lies within about the square root of `count` places from the middle.
        let outside = (count / 2.0 - count.sqrt()) as usize;
        let spread = (ratios[last - outside] / value).max(value / ratios[outside]) - 1.0;
        // With under six ratios, even their whole range is too narrow. For two we widen it 11
        // times.
        let widening = 1.0 + 10.0 / (count - 1.0).powi(3);
        Figure {
            value,
            accuracy: Accuracy::Within((widening * spread).max(least_noise).max(LEAST_NOISE)),
        }
    }

    /// The share by which the value may be wrong. It is `None` for a bound.
    pub fn noise(self) -> Option<f64> {
        match self.accuracy {
            Accuracy::Within(share) => Some(share),
            Accuracy::Over | Accuracy::Under => None,
        }
    }

    /// Subtracts `part`. If the noise is larger than the difference, the result is an upper bound.
    pub fn minus(self, part: Figure) -> Figure {
        // A value under an upper bound may be anything down to 0.
        let margin = |figure: Figure| figure.value * figure.noise().unwrap_or(1.0);
        let (value, margin) = (self.value - part.value, margin(self) + margin(part));
        if value > margin {
            Figure { value, accuracy: Accuracy::Within(margin / value) }
        } else {
            Figure { value: value.max(0.0) + margin, accuracy: Accuracy::Under }
        }
    }

    /// Divides by `other`, when one of the two is only a bound. Returns `None` if the result would
    /// not even tell which is larger, as in "over 0.002 times".
    pub fn bound_over(self, other: Figure) -> Option<Figure> {
        use Accuracy::*;
        let value = self.value / other.value;
        let noise = self.noise().unwrap_or(0.0) + other.noise().unwrap_or(0.0);
        let (least, most) = (value / (1.0 + noise), value * (1.0 + noise));
        match (self.accuracy, other.accuracy) {
            (Over | Within(_), Under | Within(_)) if least > 1.0 => {
                Some(Figure { value: least, accuracy: Over })
            }
            (Under | Within(_), Over | Within(_)) if most < 1.0 => {
                Some(Figure { value: most, accuracy: Under })
            }
            _ => None,
        }
    }

    /// Whether a ratio is equal to 1, within its noise.
    pub fn is_equal(self) -> bool {
        self.noise().is_some_and(|noise| self.value.max(1.0 / self.value) <= 1.0 + noise)
    }

    /// For a ratio of two times, the largest share by which one may exceed the other.
    pub fn widest_gap(self) -> Option<f64> {
        Some(self.value.max(1.0 / self.value) * (1.0 + self.noise()?) - 1.0)
    }

    /// `>`, `<` or nothing.
    pub fn sign(self) -> &'static str {
        match self.accuracy {
            Accuracy::Within(_) => "",
            Accuracy::Over => ">",
            Accuracy::Under => "<",
        }
    }
}

#[test]
fn noise_follows_from_the_spread_and_the_number_of_samples() {
    // Their standard errors are 1 and 1/2, and Student's t is about 12 and 3.1.
    assert_eq!(
        Figure::mean(&[9.0, 11.0], 0.0),
        Figure { value: 10.0, accuracy: Accuracy::Within(1.2) }
    );
    let noise = Figure::mean(&[7.5, 7.5, 7.5, 9.5], 0.0).noise().unwrap();
    assert!((0.19..0.2).contains(&noise), "{noise}");
    assert_eq!(Figure::mean(&[5.0; 4], 1.0).noise(), Some(0.1));
    assert_eq!(Figure::mean(&[0.0; 4], 1.0), Figure { value: 0.5, accuracy: Accuracy::Under });
}

#[test]
fn a_median_ignores_a_few_spoiled_ratios_and_is_unsure_of_a_few_ratios() {
    let spoiled = [vec![1.1; 20], vec![2.0, 0.5, 3.0]].concat();
    assert_eq!(
        Figure::median(spoiled, 0.0),
        Figure { value: 1.1, accuracy: Accuracy::Within(0.02) }
    );
    let noise = |ratios: &[f64]| Figure::median(ratios.to_vec(), 0.0).noise().unwrap();
    assert!((1.09..1.11).contains(&noise(&[1.0, 1.21])));
    assert!((0.10..0.11).contains(&noise(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.1])));
    assert_eq!(Figure::median(vec![1.0; 9], 0.07).noise(), Some(0.07));
}

#[test]
fn a_bound_at_the_very_edge_tells_nothing() {
    let figure = |value: f64, accuracy: Accuracy| Figure { value, accuracy };
    assert_eq!(figure(1.0, Accuracy::Over).bound_over(Figure::ONE), None);
    assert_eq!(figure(1.0, Accuracy::Under).bound_over(Figure::ONE), None);
    assert_eq!(figure(2.0, Accuracy::Within(0.5)).minus(Figure::ONE), figure(2.0, Accuracy::Under));
}
