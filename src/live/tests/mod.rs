mod duels;
mod network;
mod packets;
mod players;
mod races;
mod seats;
