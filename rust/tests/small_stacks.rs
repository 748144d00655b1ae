//! Calls on threads with little stack.

use std::process::Command;
use std::thread;

use samedraw::distributions::*;
use samedraw::{Key, Result};

fn deep_draws() -> Result<Vec<Vec<f64>>> {
    let key = Key::new(1);
    let counts: Vec<i64> = key.values(3000, negative_binomial(5, 0.125))?;
    Ok(vec![
        counts.iter().map(|&count| count as f64).collect(),
        key.values(3, dirichlet(&[0.5, 1.0, 2.0]))?,
        key.values(3000, beta(0.5, 2))?,
        key.values(3000, noncentral_f(1, 1, 1))?,
    ])
}

fn on_a_thread_of(kib: usize) -> Result<Vec<Vec<f64>>> {
    let thread = thread::Builder::new().stack_size(kib << 10);
    thread.spawn(deep_draws).unwrap().join().unwrap()
}

#[test]
fn the_promised_stack_draws_the_same() -> Result<()> {
    // On Windows, Rust keeps 20 KiB of each stack for reporting an overflow.
    let kib = if cfg!(windows) { 1024 } else { 64 };
    assert_eq!(on_a_thread_of(kib)?, deep_draws()?);
    Ok(())
}

#[test]
#[ignore = "the next test runs it, in a process of its own"]
fn overflow() {
    on_a_thread_of(32).unwrap();
}

/// Rust names an overflow only if the fault lies in the thread's own guard page.
#[test]
#[cfg_attr(not(all(target_os = "linux", target_arch = "x86_64")), ignore)]
fn a_thread_of_32_kib_stops_at_its_guard() {
    let child = Command::new(std::env::current_exe().unwrap())
        .args(["--ignored", "--exact", "small_stacks::overflow"])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&child.stderr).contains("has overflowed its stack"));
}
