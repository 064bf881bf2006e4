//! Line icons on a 24 × 24 grid.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Home,
    Menu,
    Close,
    Undo,
    Redo,
    Hint,
    List,
    Share,
    Copy,
    Plus,
    Minus,
    Play,
    Pause,
    Back,
    Forward,
    Last,
    Chart,
    Book,
    Sliders,
    Cup,
    Download,
    Bin,
    Keys,
    Speak,
    Search,
    Learn,
    Flag,
    Swap,
    Route,
    Flame,
    People,
    Tick,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Home => "M3.5 11.5 12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Undo => "M8.5 5 4 9.5 8.5 14M4.5 9.5H15a5 5 0 0 1 0 10h-4",
            Self::Redo => "M15.5 5 20 9.5 15.5 14M19.5 9.5H9a5 5 0 0 0 0 10h4",
            Self::Hint => {
                "M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5zM10 20.5h4"
            }
            Self::List => "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
            Self::Share => "M12 15V4M8 7.5l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
            Self::Copy => "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Flag => "M6 21V4M6 5h12l-2.5 4 2.5 4H6",
            Self::Swap => "M4 8h15M15.5 4.5 19 8l-3.5 3.5M20 16H5M8.5 12.5 5 16l3.5 3.5",
            Self::Route => "M6 20v-6a2 2 0 0 1 2-2h8a2 2 0 0 0 2-2V4M14.5 7.5 18 4l3.5 3.5M6 20h.1",
            Self::Flame => {
                "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5.5-3 0-6 1.5-9z"
            }
            Self::People => "M12 2.5a2.5 2.5 0 1 0 .01 0M12 16.5a2.5 2.5 0 1 0 .01 0M4 12h16",
            Self::Tick => "M5 12.5 10 17.5 19 7",
            Self::Minus => "M5 12h14",
            Self::Play => "M8 5v14l11-7z",
            Self::Pause => "M9 5v14M15 5v14",
            Self::Back => "M14.5 5.5 8 12l6.5 6.5",
            Self::Forward => "M9.5 5.5 16 12l-6.5 6.5",
            Self::Last => "M6.5 6l6 6-6 6M17.5 6v12",
            Self::Chart => "M4 4v16h16M8 15l3.5-5 3 3L19.5 6",
            Self::Book => {
                "M12 7c-2-2-5-2-8.5-2v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13"
            }
            Self::Sliders => {
                "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5a2.5 2.5 0 1 0 .01 0M9.5 14a2.5 2.5 0 1 0 .01 0"
            }
            Self::Cup => {
                "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 3.5 5M16.5 6H20c0 3-1 5-3.5 5M12 14.5V20M8.5 20h7"
            }
            Self::Download => "M12 4v11M8 11.5l4 4 4-4M5 20h14",
            Self::Bin => "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
            Self::Keys => "M3 6.5h18v11H3zM7 10.5h.1M12 10.5h.1M17 10.5h.1M8.5 14h7",
            Self::Speak => "M4 5h16v11h-9l-4.5 4v-4H4zM8.5 10.5h7",
            Self::Search => "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
            Self::Learn => "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 12v4.5c3 3 8 3 11 0V12",
        }
    }
}

#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.path() />
        </svg>
    }
}
