//! The project's own files, as git hands them over.

use std::fs;

use crate::documents::shell;
use crate::harness::{Folder, read};

#[test]
#[ignore = "needs git"]
fn line_ends_stay_lf_where_git_is_set_up_for_windows() {
    let folder = Folder::new();
    let files = ["tests/judge", "tests/cases/rows.txt", "man/tower-tip.1", "README.md"];
    for path in files.into_iter().chain([".gitattributes"]) {
        folder.write(path, read(path));
    }
    // Under a hook, these variables would point git at the project's own repository.
    let check_out = "unset $(git rev-parse --local-env-vars)
        git init -q && git add . && git -c core.autocrlf=true checkout-index -a --prefix=clone/";
    assert_eq!(shell(&folder, check_out), "");
    for path in files {
        let checked_out = fs::read(folder.0.join("clone").join(path)).unwrap();
        assert!(!checked_out.contains(&b'\r'), "{path}");
    }
}
