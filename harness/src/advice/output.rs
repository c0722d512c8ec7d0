//! Plain causes of a wrong output.

use crate::judge::Difference;

/// Whether the answer's lines are all there and in order, among others.
pub fn has_extra_lines(answer: &[u8], output: &[u8]) -> bool {
    let lines = |text| {
        <[u8]>::split(text, |&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii)
            .filter(|line| !line.is_empty())
    };
    let mut printed = lines(output);
    lines(answer).next().is_some() && lines(answer).all(|wanted| printed.any(|line| line == wanted))
}

/// Whether each pair of tokens is one number, written to different precision or in another form.
pub fn differs_by_rounding(answer: &[u8], output: &[u8]) -> bool {
    let is_alike = |(expected, actual): (&[u8], &[u8])| {
        let tokens = [expected, actual].map(String::from_utf8_lossy);
        let [Ok(a), Ok(b)] = tokens.each_ref().map(|token| token.parse::<f64>()) else {
            return expected == actual;
        };
        let decimals = tokens.iter().filter_map(|token| Some(token.split_once('.')?.1.len()));
        let has_both_decimals =
            decimals.clone().count() == 2 && !tokens.concat().contains(['e', 'E']);
        let last_digit = decimals
            .min()
            .filter(|_| has_both_decimals)
            .map_or(0.0, |places| 0.1_f64.powi(places as i32));
        let is_real = tokens.concat().contains(['.', 'e', 'E']);
        expected == actual
            || (is_real && (a - b).abs() <= (1e-5 * a.abs().max(1.0)).max(0.51 * last_digit))
    };
    let [expected, actual] = [answer, output].map(Difference::tokens);
    Difference::tokens(answer).count() == Difference::tokens(output).count()
        && expected.zip(actual).all(is_alike)
}
