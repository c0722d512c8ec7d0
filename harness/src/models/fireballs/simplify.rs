//! Reductions that keep fireballs meeting.

use super::*;
use crate::shrink::{chunks, lower};

/// Shrinking fireballs one by one is worth while only when few are left.
const MAX_REAIMED: usize = 16;

impl Fireballs {
    pub fn reductions(&self) -> Vec<Reduction<'static>> {
        let fewer_moves = (1..self.moves.min(4)).chain(lower(self.moves, 1));
        let smaller_sides = |kept_move| (MIN_SIDE..self.side).map(move |side| (side, kept_move));
        let mut steps = vec![
            edits(self, fewer_moves, |input, moves| input.skip(input.moves - moves)),
            // Fewer but heavier fireballs may still overflow a sum.
            edits(self, chunks(self.balls.len()).take(64), |input, chunk| {
                input.balls.drain(chunk);
                input.balls.iter_mut().for_each(|ball| ball.mass = MAX_MASS);
            }),
            // So may fewer but faster ones, which extra laps leave on their paths.
            edits(self, chunks(self.balls.len()).take(64), |input, chunk| {
                input.balls.drain(chunk);
                let laps = |speed| (MAX_SPEED - speed) / input.side * input.side;
                input.balls.iter_mut().for_each(|ball| ball.speed += laps(ball.speed));
            }),
            // The whole picture moves by one cell.
            edits(self, 0..8, |input, direction| {
                for ball in &mut input.balls {
                    ball.cell = Fireball { speed: 1, direction, ..*ball }.cell_after(1, input.side);
                }
            }),
        ];
        for kept_move in [0, 1, self.moves] {
            steps.push(edits(self, smaller_sides(kept_move), |input, (side, kept_move)| {
                input.resize(side, kept_move)
            }));
        }
        for (index, ball) in self.balls.iter().enumerate().take(MAX_REAIMED) {
            let variants =
                ball.simplifications(self.side).into_iter().map(|variant| (index, variant));
            steps.push(edits(self, variants, |input, (index, variant)| {
                input.balls[index] = variant
            }));
        }
        steps
    }

    /// Starts from the state after some moves, as nearly as a legal input can.
    fn skip(&mut self, moves: usize) {
        self.balls = self.after(moves);
        self.moves -= moves;
        for ball in &mut self.balls {
            ball.mass = ball.mass.min(MAX_MASS);
        }
        // Of the pieces that share a cell, the one to keep is the one about to meet something.
        let landings = moved(self.side, self.balls.clone());
        let company = |cell| landings.iter().filter(|other| other.cell == cell).count();
        self.balls.sort_by_cached_key(|ball| company(ball.cell_after(1, self.side)) == 1);
        self.keep_one_per_cell();
    }

    /// Changes the grid, keeping together the fireballs whose paths cross at `kept_move`.
    fn resize(&mut self, side: usize, kept_move: usize) {
        for ball in &mut self.balls {
            *ball = ball.aimed_at(ball.cell_after(kept_move, self.side), kept_move, side);
        }
        self.side = side;
        self.keep_one_per_cell();
    }
}

impl Fireball {
    /// Slower or plainer, but started so as to land where this one does, which keeps a meeting.
    fn simplifications(self, side: usize) -> Vec<Self> {
        let laps = (self.speed - 1) / side;
        let same_path = lower(laps, 0).map(|fewer| self.speed - (laps - fewer) * side);
        let speeds = same_path.chain(lower(self.speed, 1)).map(|speed| Fireball { speed, ..self });
        let directions = (0..self.direction).map(|direction| Fireball { direction, ..self });
        let aim = |variant: Self| variant.aimed_at(self.cell_after(1, side), 1, side);
        speeds.chain(directions).map(aim).collect()
    }
}
