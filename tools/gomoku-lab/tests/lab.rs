use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use parlor_gomoku_engine::Weights;
use tempfile::TempDir;

/// A folder to run the lab in.
struct Lab(TempDir);

impl Lab {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Arguments are between spaces, and a `+` is a space within one. The lab is on the path.
    fn attempt(&self, arguments: &str) -> Output {
        let lab = Path::new(env!("CARGO_BIN_EXE_lab"));
        let arguments = arguments.split(' ').map(|argument| argument.replace('+', " "));
        Command::new(lab)
            .args(arguments)
            .current_dir(&self.0)
            .env("PATH", lab.parent().unwrap())
            .output()
            .unwrap()
    }

    fn run(&self, arguments: &str) -> String {
        let output = self.attempt(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn refusal(&self, arguments: &str) -> String {
        let output = self.attempt(arguments);
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// As a run that is killed may leave it.
    fn cut_in_half(&self, name: &str) -> Vec<u8> {
        let whole = self.read(name);
        self.write(name, &whole[..whole.len() / 2]);
        whole
    }
}

#[test]
fn self_play_and_tuning_that_were_cut_off_resume_to_the_same_end() {
    for (command, lines) in
        [("selfplay file --games 6 --nodes 300", 6), ("tune file --pairs 5 --nodes 300", 5)]
    {
        let lab = Lab::new();
        let report = lab.run(command);
        let whole = lab.cut_in_half("file");
        assert_eq!((lab.run(command), &lab.read("file")), (report, &whole));
        assert_eq!(whole.iter().filter(|&&byte| byte == b'\n').count(), lines);
    }
}

#[test]
fn a_file_that_holds_something_else_is_left_alone() {
    let lab = Lab::new();
    lab.write("openings", "h8i9j10");
    assert!(lab.refusal("selfplay openings --games 1").contains("cannot go on with openings"));
    assert!(lab.refusal("quantise openings --out weights").contains("`train` did not write openings"));
    assert_eq!(lab.read("openings"), b"h8i9j10");

    lab.run("tune margins --pairs 1 --nodes 100");
    assert!(lab.refusal("tune margins --pairs 2 --nodes 200").contains("other weights, margins or flags"));
    let in_use = fs::File::create(lab.0.path().join("games")).unwrap();
    in_use.lock().unwrap();
    assert!(lab.refusal("selfplay games --games 1").contains("another run is writing to it"));
}

#[test]
fn a_match_goes_on_from_its_own_record_only() {
    let lab = Lab::new();
    lab.write("openings", "h8i9j10\nc3d5e4\nm6k7k3\n");
    let command =
        "match lab+brain lab+brain+--weights+zero --openings openings --record record --time 60000 --jobs 2";
    let score = lab.run(&format!("{command} --nodes 300"));
    lab.cut_in_half("record");
    assert!(score.starts_with("6 won, 0 lost"), "{score}");
    assert_eq!(lab.run(&format!("{command} --nodes 300")).lines().next(), score.lines().next());
    assert!(lab.refusal(&format!("{command} --nodes 400")).contains("the record of another match"));
}

#[test]
fn training_resumes_to_the_same_weights() {
    let lab = Lab::new();
    lab.run("selfplay games --games 20 --nodes 300");
    lab.run("fit games --weights zero --out order");
    let train = "train games --epochs 2 --out";
    for arguments in ["whole", "paused --pause-after 1", "paused"] {
        lab.run(&format!("{train} {arguments}"));
    }
    for flag in ["--seed 2", "--hindsight 0.1", "--weights zero"] {
        assert!(lab.refusal(&format!("{train} paused {flag}")).contains("other games, weights or flags"));
    }
    for name in ["whole", "paused"] {
        lab.run(&format!("quantise {name} --weights order --out {name}.bin"));
    }
    assert!(lab.read("whole.bin") == lab.read("paused.bin"));
}

#[test]
fn training_starts_from_the_built_in_network() {
    let lab = Lab::new();
    lab.run("selfplay games --games 20 --nodes 100");
    lab.run("train games --epochs 1 --rate 0 --out network");
    lab.run("quantise network --out unchanged");
    assert!(lab.read("unchanged") == Weights::built_in().to_bytes());
}

#[test]
fn a_fitted_order_foresees_moves_that_it_has_not_seen() {
    let lab = Lab::new();
    lab.run("selfplay games --games 100 --nodes 100");
    let [blind, fitted] = [0, 10].map(|epochs| {
        let report = lab.attempt(&format!("fit games --weights zero --epochs {epochs} --out order")).stderr;
        String::from_utf8(report).unwrap().split_whitespace().last().unwrap().parse::<f64>().unwrap()
    });
    assert!(fitted < 0.8 * blind, "{fitted} after {blind}");
    assert_ne!(Weights::from_bytes(&lab.read("order")).unwrap().order, Weights::zero().order);
}

#[test]
fn what_is_learnt_from_a_few_games_beats_no_knowledge() {
    let lab = Lab::new();
    lab.run("selfplay games --games 50 --nodes 200");
    lab.run("train games --weights zero --epochs 8 --rate 0.02 --out network");
    lab.run("quantise network --weights zero --out learnt");
    lab.write("openings", lab.run("openings --count 8 --nodes 1000"));
    let engines = "lab+brain+--weights+learnt lab+brain+--weights+zero";
    let report = lab.run(&format!("match {engines} --openings openings --nodes 300 --time 60000"));
    assert!(wins(&report) >= 11 && report.matches(": 0 lost by a fault").count() == 2, "{report}");
}

#[test]
fn odds_give_the_second_engine_more_to_spend() {
    let lab = Lab::new();
    lab.write("openings", lab.run("openings --count 8 --nodes 1000"));
    let report = lab.run("match lab+brain lab+brain --openings openings --nodes 1 --time 60000 --odds 5000");
    assert!(wins(&report) <= 4, "{report}");
}

fn wins(report: &str) -> u32 {
    report.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_benchmark_sets_the_paths_beside_a_peer() {
    let lab = Lab::new();
    lab.write("openings", "h8i9j10");
    let report = lab.run("bench lab+brain --openings openings --time 20");
    let rows: Vec<&str> = report.lines().collect();
    assert!(
        matches!(rows[..], [.., slowest, peer] if slowest.ends_with("portable") && peer.ends_with("lab brain")),
        "{report}"
    );
    assert!(rows.iter().all(|row| row.split_whitespace().next().unwrap().parse::<u64>().unwrap() > 0));
}
