//! `boardlens serve`

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use clap::builder::styling::AnsiColor;
use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::{
    exit::{Exit, Outcome, tell},
    server::{
        self,
        address::{USUAL_PORT, listen, own_addresses},
        certificate::Identity,
        guard::Guard,
    },
};

const WARNING: &str = "\
Scan the code with a phone on the same network. Its browser will warn that the connection is not
private, because this computer made the certificate itself. Choose Advanced or Show Details, and go
on. Anyone who has the whole address can use the page, until you stop it.";

#[derive(clap::Args, Default)]
#[command(after_help = "\
Examples:
  boardlens serve
  boardlens serve --lan          for a phone's camera")]
pub struct Args {
    #[arg(help = format!("The port to listen on; 0 takes any that is free [default: {USUAL_PORT}, if that is free]"))]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Let phones on the network connect, over HTTPS and with a token
    #[arg(long)]
    lan: bool,
    /// With --lan, listen on this one of the computer's addresses only
    #[arg(long, value_name = "IP", requires = "lan")]
    address: Option<IpAddr>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args) -> Outcome {
    let everywhere = IpAddr::from(Ipv4Addr::UNSPECIFIED);
    let bound =
        args.address.unwrap_or(if args.lan { everywhere } else { Ipv4Addr::LOCALHOST.into() });
    let listener = listen(bound, args.port)?;
    let port = listener.local_addr()?.port();
    let addresses = if bound.is_unspecified() { own_addresses()? } else { vec![bound] };
    let guard = Guard::new(args.lan, port)?;
    let identity = guard.needs_tls().then(|| Identity::load_or_create(&addresses)).transpose()?;

    let urls: Vec<String> =
        addresses.iter().map(|&address| guard.url(SocketAddr::new(address, port))).collect();
    if args.lan {
        let code = QrCode::new(&urls[0]).map_err(anyhow::Error::msg)?.render::<Dense1x2>().build();
        // Dark on light, whatever the terminal's colours, or a phone may not scan it.
        let style = AnsiColor::Black.on(AnsiColor::BrightWhite);
        code.lines().for_each(|line| drop(writeln!(anstream::stderr(), "{style}{line}{style:#}")));
        tell(WARNING);
    }
    // After a double-click there may be nothing to print to, and the page must open anyway.
    let _ = writeln!(io::stdout(), "{}", urls.join("\n"));
    tell("Press Ctrl-C to stop.");
    if !args.no_open && open::that_detached(&urls[0]).is_err() {
        tell("No browser could be started; open that address in one.");
    }
    server::serve(listener, guard, identity)?;
    Ok(Exit::Done)
}
