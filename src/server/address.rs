//! Where the server listens.

use std::net::{IpAddr, TcpListener};

use anyhow::{Context, Result};

use super::default_route;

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
    let networks = interfaces.iter().map(|interface| Network {
        name: &interface.name,
        address: interface.ip(),
        is_up: interface.is_oper_up(),
        is_tunnel: interface.is_p2p(),
    });
    for_a_phone(networks.collect(), default_route::interface().as_deref())
}

#[derive(Clone, Copy)]
struct Network<'a> {
    name: &'a str,
    address: IpAddr,
    is_up: bool,
    is_tunnel: bool,
}

/// `default` is the name or the address of the default route's interface.
fn for_a_phone(mut networks: Vec<Network>, default: Option<&str>) -> Result<Vec<IpAddr>> {
    networks.retain(|network| network.is_up && network.address.is_ipv4());
    networks.sort_by_key(|network| {
        let address = network.address.to_string();
        let is_default =
            default.is_some_and(|default| default == network.name || default == address);
        // Home routers hand out 192.168; 172 is more often a container's bridge.
        let range = ["192.168.", "10.", "172."].iter().position(|start| address.starts_with(start));
        // A VPN may have the default route, but the phone is not on it.
        (network.address.is_loopback(), network.is_tunnel, !is_default, range.unwrap_or(usize::MAX))
    });
    anyhow::ensure!(
        networks.iter().any(|network| !network.address.is_loopback()),
        "this computer is on no network; connect it, or leave out --lan"
    );
    Ok(networks.iter().map(|network| network.address).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn up<'a>(name: &'a str, address: &str) -> Network<'a> {
        Network { name, address: address.parse().unwrap(), is_up: true, is_tunnel: false }
    }

    fn offered(networks: &[Network], default: Option<&str>) -> Result<String> {
        let addresses = for_a_phone(networks.to_vec(), default)?;
        Ok(addresses.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_phone_is_never_sent_to_loopback() {
        let networks = [
            up("lo", "127.0.0.1"),
            up("lo", "::1"),
            up("br0", "172.17.0.1"),
            up("en0", "192.168.1.4"),
        ];
        assert_eq!(offered(&networks, None).unwrap(), "192.168.1.4 172.17.0.1 127.0.0.1");
        assert!(offered(&networks[..2], None).unwrap_err().to_string().contains("no network"));
    }

    #[test]
    fn an_interface_that_is_down_is_not_offered() {
        let networks =
            [Network { is_up: false, ..up("br0", "192.168.49.1") }, up("en0", "10.0.0.5")];
        assert_eq!(offered(&networks, None).unwrap(), "10.0.0.5");
        assert!(offered(&networks[..1], None).is_err());
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_tunnel() {
        let tunnel = Network { is_tunnel: true, ..up("tun0", "10.8.0.2") };
        let networks = [tunnel, up("br0", "192.168.49.1"), up("en0", "172.20.0.5")];
        for default in ["en0", "172.20.0.5"] {
            assert_eq!(
                offered(&networks, Some(default)).unwrap(),
                "172.20.0.5 192.168.49.1 10.8.0.2"
            );
        }
        assert_eq!(offered(&networks, Some("tun0")).unwrap(), "192.168.49.1 172.20.0.5 10.8.0.2");
    }
}
