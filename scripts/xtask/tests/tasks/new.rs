use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks};

#[test]
fn new_problems_go_from_template_to_paste() {
    let sandbox = Sandbox::without_taken_names();
    let manifest = sandbox.read("Cargo.toml");
    assert_holds(
        &sandbox.xtask("new maze --judge luogu", 0),
        &["crates/maze/src/main.rs", "scripts/test.sh maze"],
    );
    assert_holds(&sandbox.xtask("new lc1", 0), &["examples.in"]);
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
    assert_holds(
        &sandbox.read("Cargo.lock"),
        &["name = \"maze\"", "name = \"lc1\""],
    );
    for task in BOTH_BUILDS {
        let faults = [
            "no cases in testcases/maze",
            "no cases in testcases/lc1",
            "0 passed, 2 failed",
        ];
        assert_holds(&sandbox.xtask(task, 1), &faults);
    }

    sandbox.write("crates/maze/src/main.rs", include_str!("programs/maze.rs"));
    sandbox.case("maze/around", "2 3\nS#E\n...\n", "4\n");
    sandbox.case("maze/shut", "1 3\nS#E\n", "-1\n");
    sandbox.write(
        "crates/lc1/src/main.rs",
        include_str!("programs/two_sum.rs"),
    );
    let example = "Example 1:\nInput: nums = [2,7,11,15], target = 9\nOutput: [0,1]\n";
    sandbox.case("lc1/statement", example, "[0,1]\n");
    sandbox.case("lc1/box", "[3,2,4]\n6\n[3,3]\n6\n", "[1,2]\n[0,1]\n");
    sandbox.xtask("new lc200 --judge leetcode", 0);
    sandbox.write(
        "crates/lc200/src/main.rs",
        include_str!("programs/islands.rs"),
    );
    sandbox.case("lc200/plain", "2 3\n101\n010\n", "3\n");
    sandbox.xtask("new counter --judge luogu", 0);
    sandbox.write(
        "crates/counter/src/main.rs",
        include_str!("programs/fastout.rs"),
    );
    let numbers = String::from_iter((1..=10_000).map(|number| format!("{number}\n")));
    sandbox.case(
        "counter/buffered",
        "20000",
        &(numbers + "enough\n10000 true"),
    );
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["6 passed, 0 failed"]);
    }

    sandbox.assert_passes_as_2021("counter");
    let paste = sandbox.judged_paste("maze");
    assert_lacks(
        &paste,
        &[
            "judgeio", "Chars", "@tuple", "fn map", "fn text", "Position",
        ],
    );
    let paste = sandbox.judged_paste("lc200");
    assert_holds(&paste, &["use itertools::iproduct;", "fn neighbours4"]);
    assert_lacks(&paste, &["neighbours8", "leetcode::", "fn main"]);
}

#[test]
fn the_readmes_search_runs_as_it_is_printed() {
    let (_, rest) = include_str!("../../../../README.md")
        .split_once("```rust\n")
        .unwrap();
    let (program, _) = rest.split_once("```").unwrap();
    let sandbox = Sandbox::without_taken_names();
    sandbox.xtask("new maze --judge luogu", 0);
    sandbox.write("crates/maze/src/main.rs", program);
    sandbox.case(
        "maze/around",
        "3\n.#.\n...\n#.#\n",
        "[[0, -1, 4], [1, 2, 3], [-1, 3, -1]]",
    );
    sandbox.case("maze/shut", "1\n.#.\n", "[[0, -1, -1]]");
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["2 passed"]);
    }
}

#[test]
fn a_name_tells_the_judge_and_a_case_folder_may_be_shared() {
    let sandbox = Sandbox::without_taken_names();
    for (arguments, name, settings) in [
        ("", "p1605", ["site = \"luogu\"", "cases = \"p1605\""]),
        (
            " --judge luogu",
            "lc7",
            ["site = \"luogu\"", "cases = \"lc7\""],
        ),
        (
            " --cases testcases/lc7/",
            "lc7-mine",
            ["site = \"leetcode\"", "cases = \"lc7\""],
        ),
    ] {
        sandbox.xtask(&format!("new {name}{arguments}"), 0);
        assert_holds(
            &sandbox.read(&format!("crates/{name}/Cargo.toml")),
            &settings,
        );
    }
    assert_holds(&sandbox.xtask("new P1443", 0), &["Created p1443"]);
    assert_holds(
        &sandbox.read("crates/p1443/Cargo.toml"),
        &["cases = \"p1443\""],
    );
    sandbox.case("p1443/sum", "2\n3 4\n", "7\n");
    assert_holds(&sandbox.xtask("test P1443", 0), &["1 passed"]);
    assert_holds(&sandbox.xtask("paste P1443", 0), &["fn main"]);
    assert!(!sandbox.path("testcases/lc7-mine").exists());
    assert_holds(&sandbox.refusal("new paint3"), &["add --judge"]);
    assert_holds(
        &sandbox.refusal("new p8 --cases .."),
        &["not a folder's name"],
    );
    assert!(!sandbox.path("crates/p8").exists());
}

#[test]
fn a_folder_that_holds_cases_is_not_to_be_saved_over() {
    let sandbox = Sandbox::without_taken_names();
    sandbox.case("p2670/sample-1", "2\n3 4\n", "7\n");
    let example = "Input: nums = [1,5], limit = 2\nOutput: 1\n";
    sandbox.write("testcases/lc1/examples.in", example);
    for (name, flag, folder) in [
        ("p2670-mine", " --cases p2670", "p2670"),
        ("lc1", "", "lc1"),
    ] {
        let steps = sandbox.xtask(&format!("new {name}{flag}"), 0);
        let told = format!("2. Its cases are already in testcases/{folder}\n");
        assert_holds(&steps, &[&told]);
        assert_lacks(&steps, &["sample-1", "examples.in"]);
        assert_holds(&sandbox.xtask(&format!("test {name}"), 0), &["1 passed"]);
    }
    sandbox.write("testcases/p1/.DS_Store", "");
    assert_holds(&sandbox.xtask("new p1", 0), &["2. Save a sample as"]);
}

#[test]
fn a_taken_or_invalid_name_is_refused_and_nothing_is_overwritten() {
    let sandbox = Sandbox::without_taken_names();
    sandbox.write("testcases/p-1/early.in", "saved before the crate");
    sandbox.xtask("new p-1 --judge luogu", 0);
    sandbox.write("crates/p-1/src/main.rs", "my work");
    let manifest = sandbox.read("crates/p-1/Cargo.toml");
    sandbox.write(
        "crates/p-1/Cargo.toml",
        manifest.replace("cases = \"p-1\"", "cases = \"shared\""),
    );

    for name in ["p-1", "p_1", "shared", "gridutil", "xtask", "itertools"] {
        assert_holds(
            &sandbox.refusal(&format!("new {name} --judge luogu")),
            &["is taken"],
        );
    }
    for name in ["", "1a", "../up", "a.b", "扫雷", "fn", "test", "build"] {
        assert_holds(
            &sandbox.refusal(&format!("new {name} --judge luogu")),
            &["not a valid name"],
        );
    }
    assert_eq!(sandbox.read("crates/p-1/src/main.rs"), "my work");
    assert_eq!(
        sandbox.read("testcases/p-1/early.in"),
        "saved before the crate"
    );
    assert_eq!(sandbox.path("crates").read_dir().unwrap().count(), 3);
}
