//! Where the server listens.

use std::net::{IpAddr, TcpListener};

use anyhow::{Context, Result};

/// The browser keeps a page's work under its address, so the port should stay the same.
pub const USUAL_PORT: u16 = 8451;

pub fn listen(address: IpAddr, port: Option<u16>) -> Result<TcpListener> {
    let listener = match port {
        Some(port) => TcpListener::bind((address, port)),
        None => {
            TcpListener::bind((address, USUAL_PORT)).or_else(|_| TcpListener::bind((address, 0)))
        }
    };
    listener.with_context(|| format!("cannot listen on {address}; try another --port, or none"))
}

/// This computer's addresses on its networks, the likeliest for a phone first.
pub fn own_addresses() -> Result<Vec<IpAddr>> {
    let interfaces =
        if_addrs::get_if_addrs().context("cannot list the network's addresses; give --address")?;
    for_a_phone(interfaces.iter().map(if_addrs::Interface::ip))
}

fn for_a_phone(addresses: impl Iterator<Item = IpAddr>) -> Result<Vec<IpAddr>> {
    let mut addresses: Vec<_> = addresses.filter(IpAddr::is_ipv4).collect();
    // Home routers hand out 192.168; 172 is more often a container's bridge.
    let likelihood = |address: &IpAddr| {
        ["192.168.", "10.", "172."].iter().position(|start| address.to_string().starts_with(start))
    };
    addresses
        .sort_by_key(|address| (address.is_loopback(), likelihood(address).unwrap_or(usize::MAX)));
    anyhow::ensure!(
        addresses.iter().any(|address| !address.is_loopback()),
        "this computer is on no network; connect it, or leave out --lan"
    );
    Ok(addresses)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(addresses: &str) -> Result<String> {
        let addresses = for_a_phone(addresses.split(' ').map(|word| word.parse().unwrap()))?;
        Ok(addresses.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_phone_is_never_sent_to_loopback() {
        let ranked = offered("127.0.0.1 172.17.0.1 ::1 192.168.1.4").unwrap();
        assert_eq!(ranked, "192.168.1.4 172.17.0.1 127.0.0.1");
        assert!(offered("127.0.0.1 ::1").unwrap_err().to_string().contains("no network"));
    }
}
