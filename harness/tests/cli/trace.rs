//! `harness trace`, outside any workspace. The pictures were worked out from the rules.

use crate::support::{Expect, Sandbox};

#[test]
fn gears_are_rings_with_who_turned_which_way() {
    let input = "00100001\n01000000\n00000000\n00000000\n1\n1 1\n";
    let picture = "\
step 1, who turns
gear 1 is turned clockwise
 1  0  0         0  0  1         0  0  0         0  0  0
0  (1)  1  !=   0  (2)  0  ==   0  (3)  0  ==   0  (4)  0
 0  0  0         0  0  0         0  0  0         0  0  0
00100001        01000000        00000000        00000000
clockwise       anticlockwise   still           still
";
    let reply = Sandbox::new().harness("trace 14891").given(input, 0).says(picture);
    assert!(reply.says("10010000        10000000").stdout.ends_with("answer\n3\n"));
}

#[test]
fn fireballs_are_listed_before_and_after_merging() {
    let input = "4 2 2\n1 1 7 1 2\n1 3 9 5 6\n";
    let reply = Sandbox::new().harness("trace 20056 --step 1").given(input, 0);
    let reply = reply.says("   .  x2   .   .\n").says("   1   2      9     5 6 W\n");
    let reply = reply.says("after merging").says("   1   2      3     3 4 S\n");
    let reply = reply.says("mass (7 + 9) / 5 = 3\n   speed (1 + 5) / 2 = 3\n");
    let reply = reply.says("directions 2, 6 are all even, so 0, 2, 4, 6");
    reply.never_says("step 2").never_says("step 0").never_says("\x1b");
}

#[test]
fn ice_is_drawn_after_the_rotation_and_after_the_melt() {
    let sandbox = Sandbox::new();
    sandbox.write("ice.in", "\u{feff}2 1\r\n2 3 0 0\r\n0 0 0 0\r\n0 0 0 0\r\n0 0 0 9\r\n2");
    let firestorm = sandbox.harness("trace 20058 ice.in").exits(0);
    let firestorm = firestorm.says("level 2\n  0   0   0   2\n  0   0   0   3\n");
    firestorm.says("melting\n  0   0   0   1\n").says("  .   .   .   #\n").says("answer\n11\n2\n");
    sandbox.harness("trace glacier ice.in").exits(0).says("level 2\n  0   0   2   3\n");
}

#[test]
fn input_outside_the_statement_is_refused_with_line_value_and_bound() {
    let refusals = [
        ("4 1 1\n\n1 1 1001 1 0", "line 3: the mass m is 1001, but must be from 1 to 1000"),
        ("4 2 1\n1 1 1 1 0\n1 1 1 1 0", "line 3: a second fireball is at 1 1"),
        ("4 1 1\n1 1", "line 2: the input ends"),
        ("4 0 1\n7", "line 2: 7 follows the end"),
    ];
    for (input, cause) in refusals {
        Sandbox::new().harness("trace 20056").given(input, 2).says(cause);
    }
    Sandbox::new().harness("trace 20056 --step 2").given("4 0 1", 2).says("has 1 step");
    Sandbox::new().harness("trace 1000").exits(2).says("no model of 1000");
}
