//! Plain causes of a wrong output.

use crate::judge::Difference;

/// Whether the answer's lines are all there and in order, among others.
pub fn has_extra_lines(answer: &[u8], output: &[u8]) -> bool {
    let mut printed = lines(output);
    lines(answer).next().is_some() && lines(answer).all(|wanted| printed.any(|line| line == wanted))
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// Whether each pair of tokens is one number, written to different precision or in another form.
pub fn differs_by_rounding(answer: &[u8], output: &[u8]) -> bool {
    let [expected, actual] = [answer, output].map(Difference::tokens);
    Difference::tokens(answer).count() == Difference::tokens(output).count()
        && expected
            .zip(actual)
            .all(|(expected, actual)| expected == actual || are_close(expected, actual))
}

fn are_close(expected: &[u8], actual: &[u8]) -> bool {
    let tokens = [expected, actual].map(String::from_utf8_lossy);
    let [Ok(a), Ok(b)] = tokens.each_ref().map(|token| token.parse::<f64>()) else { return false };
    let mut tolerance = 1e-5 * a.abs().max(1.0);
    if let [Some((_, one)), Some((_, other))] = tokens.each_ref().map(|token| token.split_once('.'))
    {
        if !tokens.concat().contains(['e', 'E']) {
            let last_digit = 0.1_f64.powi(one.len().min(other.len()) as i32);
            tolerance = tolerance.max(0.51 * last_digit);
        }
    }
    tokens.concat().contains(['.', 'e', 'E']) && (a - b).abs() <= tolerance
}
