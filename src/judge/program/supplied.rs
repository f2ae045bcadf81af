//! Saves a source file, together with the headers and helper files that a judge would supply.

use crate::judge::problem::Driver;
use std::path::Path;
use std::{fs, io};

/// What LeetCode imports for a Java solution. It goes on line 1, so that line numbers stay the
/// same.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import javafx.util.*; ";
const JAVA_PAIR: &str = "package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) { super(key, value); }
}";
/// These headers replace GCC's `bits/stdc++.h` for a compiler that lacks it, as on a Mac.
const HEADERS: &str = "algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits \
    cmath complex cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional \
    iomanip iostream iterator limits list map memory numeric optional queue random ranges regex \
    set span sstream stack stdexcept string string_view tuple unordered_map unordered_set \
    utility valarray variant vector";

/// Adds GCC's `__lg` to the C++ library of a Mac, which we recognise by its header `<__config>`.
const GNU_NAMES: &str = "#if __has_include(<__config>)
#include <__config>
namespace std {
template <class T> _LIBCPP_CONSTEXPR T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
";

pub fn save(folder: &Path, name: &str, text: &str, driver: Option<&Driver>) -> io::Result<()> {
    let write = |path: &str, text: &str| {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, text))
    };
    match name.rsplit('.').next().unwrap_or_default() {
        "c" | "cpp" => write("stack.sh", include_str!("samplers/stack.sh"))?,
        "java" => write("sudoku81/Stack.java", include_str!("samplers/Stack.java"))?,
        "py" => write("sudoku81_stack.py", include_str!("samplers/stack.py"))?,
        "js" | "mjs" => write("stack.js", include_str!("samplers/stack.js"))?,
        _ => {}
    }
    if name.ends_with(".cpp") {
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        write("headers/bits/stdc++.h", &String::from_iter(HEADERS.split(' ').map(include)))?;
        write("headers/gnu_names.h", GNU_NAMES)?;
    }
    if name.ends_with("js") {
        // Without this file, Node would use the nearest `package.json` above, which may be the
        // user's.
        write("package.json", "{}")?;
        write("judge.js", include_str!("drivers/node.js"))?;
    }
    // The text is UTF-8 by now, so Python must not obey a line such as `# coding: gbk`.
    let without_coding_line =
        |(k, line): (usize, &str)| match name.ends_with(".py") && k < 2 && line.starts_with('#') {
            true => line.replace("coding", "Coding"),
            false => line.to_owned(),
        };
    let text = &String::from_iter(text.split_inclusive('\n').enumerate().map(without_coding_line));
    let Some(driver) = driver else { return write(name, text) };
    write(&format!("Driver.{}", driver.extension), driver.text)?;
    if driver.extension != "java" {
        return write(name, text);
    }
    write("javafx/util/Pair.java", JAVA_PAIR)?;
    write(name, &[JAVA_IMPORTS, text].concat())
}
