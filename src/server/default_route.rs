//! Which interface the default route leaves by, from the system's routing table. Nothing is sent.

use std::{fs, process::Command};

/// The interface's name, or on Windows its address. `None` if there is none, or no way to tell.
pub fn interface() -> Option<String> {
    if cfg!(target_os = "linux") {
        on_linux(&fs::read_to_string("/proc/net/route").ok()?)
    } else if cfg!(windows) {
        on_windows(&output("route", &["print", "-4"])?)
    } else {
        on_macos(&output("/sbin/route", &["-n", "get", "default"])?)
    }
}

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn on_linux(table: &str) -> Option<String> {
    cheapest(table, |words| match words {
        [name, "00000000", _, _, _, _, metric, "00000000", ..] => {
            Some((metric.parse().ok()?, name))
        }
        _ => None,
    })
}

fn on_windows(table: &str) -> Option<String> {
    cheapest(table, |words| match words {
        ["0.0.0.0", "0.0.0.0", _, .., address, metric] => Some((metric.parse().ok()?, address)),
        _ => None,
    })
}

fn on_macos(report: &str) -> Option<String> {
    report.lines().find_map(|line| line.trim().strip_prefix("interface: ")).map(str::to_owned)
}

/// The interface with the least metric. `route` reads both from the words of a default route's line.
fn cheapest(
    table: &str,
    route: for<'a> fn(&'a [&'a str]) -> Option<(u32, &'a str)>,
) -> Option<String> {
    let routes = table.lines().filter_map(|line| {
        let words: Vec<_> = line.split_whitespace().collect();
        route(&words).map(|(metric, interface)| (metric, interface.to_owned()))
    });
    routes.min().map(|(_, interface)| interface)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_with_the_least_metric_is_found() {
        let linux = "Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
            br0 0031A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0
            tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
            eth0 00000000 0100010A 0003 0 0 1000 00000000 0 0 0
            wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0";
        assert_eq!(on_linux(linux).as_deref(), Some("wlan0"));
        assert_eq!(on_linux(&linux[..linux.find("eth0").unwrap()]), None);

        let windows = "Network Destination Netmask Gateway Interface Metric
            0.0.0.0 0.0.0.0 10.1.0.1 10.1.0.7 281
            0.0.0.0 0.0.0.0 10.0.0.1 10.0.0.5 35
            127.0.0.0 255.0.0.0 On-link 127.0.0.1 1
            Persistent Routes:
            0.0.0.0 0.0.0.0 10.1.0.1 1";
        assert_eq!(on_windows(windows).as_deref(), Some("10.0.0.5"));

        let macos = "   route to: default\n    gateway: 10.0.0.1\n  interface: en0\n";
        assert_eq!(on_macos(macos).as_deref(), Some("en0"));
    }
}
