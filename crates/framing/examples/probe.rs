//! x
use boardlens_framing::*;
fn main(){ for p in std::env::args().skip(1){ let pic=boardlens_picture::Picture::open(&p).unwrap(); let t=std::time::Instant::now(); eprint!("{} ",p.rsplit('/').next().unwrap()); let f=Focus::of(&pic); eprintln!("{:?}",t.elapsed());
 let r=|r:Rect|[r.left(),r.top(),r.right(),r.bottom()];
 println!("[{p:?},{:?},{:?}]", f.faces().iter().flat_map(|f|[r(f.features),r(f.head)]).collect::<Vec<_>>(), [([19,19],0.93),([57,38],1.4),([57,57],0.93)].map(|(c,a)|r(f.frame(Window::fixed(c,a))))); } }
