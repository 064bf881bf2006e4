//! What a client may do. Its user name is its room, and it reaches no other.

use crate::options::{BURST, RATE};
use crate::rooms::Rooms;
use crate::topic::{Topic, is_name, room_of_filter};
use async_trait::async_trait;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use rmqtt::codec::v5::{PublishAckReason, SubscribeAckReason};
use rmqtt::hook::{Handler, HookResult, Parameter, ReturnType, Type};
use rmqtt::session::Session;
use rmqtt::types::{
    AuthResult, ConnectInfo, Id, LastWill, Publish, PublishAclResult, PublishResult, QoS,
    Subscribe, SubscribeReturn,
};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

const BETWEEN_TIDYINGS: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Access {
    rooms: Rooms,
    /// By the broker's side of each connection.
    rates: Arc<DefaultKeyedRateLimiter<Option<SocketAddr>>>,
}

fn is_in_room(topic: &str, client: &Id) -> bool {
    Topic::read(topic).is_some_and(|topic| topic.room == client.username_ref())
}

/// The broker publishes a last will unchecked, so it is checked here.
fn admit(client: &ConnectInfo) -> AuthResult {
    let has_fair_will = match client.last_will() {
        None => true,
        Some(LastWill::V5(will)) => !will.retain && is_in_room(&will.topic, client.id()),
        Some(LastWill::V3(will)) => !will.retain && is_in_room(&will.topic, client.id()),
    };
    if has_fair_will && client.username().is_some_and(|room| is_name(room)) {
        AuthResult::Allow(false, None)
    } else {
        AuthResult::NotAuthorized
    }
}

impl Access {
    pub const HOOKS: [Type; 3] =
        [Type::ClientAuthenticate, Type::ClientSubscribeCheckAcl, Type::MessagePublishCheckAcl];

    pub fn new(rooms: Rooms) -> Self {
        let rates = Arc::new(RateLimiter::keyed(Quota::per_second(RATE).allow_burst(BURST)));
        let access = Self { rooms, rates };
        tokio::spawn(access.clone().forget_the_quiet());
        access
    }

    async fn forget_the_quiet(self) {
        loop {
            tokio::time::sleep(BETWEEN_TIDYINGS).await;
            self.rates.retain_recent();
        }
    }

    fn is_hasty(&self, client: &Session) -> bool {
        self.rates.check_key(&client.id.remote_addr).is_err()
    }

    fn check_subscription(&self, client: &Session, wish: &Subscribe) -> SubscribeReturn {
        if room_of_filter(&wish.topic_filter) != Some(client.id.username_ref()) {
            SubscribeReturn::new_failure(SubscribeAckReason::NotAuthorized)
        } else if self.is_hasty(client) {
            SubscribeReturn::new_failure(SubscribeAckReason::QuotaExceeded)
        } else {
            SubscribeReturn::new_success(QoS::AtMostOnce, None)
        }
    }

    fn check_message(&self, client: &Session, message: &Publish) -> PublishAclResult {
        let refuse = |reason, is_cut_off| {
            PublishAclResult(PublishResult::reason_code(reason, None, is_cut_off))
        };
        match Topic::read(&message.topic) {
            _ if self.is_hasty(client) => refuse(PublishAckReason::QuotaExceeded, true),
            Some(topic) if topic.room == client.id.username_ref() => {
                if message.retain && !self.rooms.has_space_for(topic) {
                    refuse(PublishAckReason::QuotaExceeded, false)
                } else {
                    PublishAclResult::allow()
                }
            }
            _ => refuse(PublishAckReason::NotAuthorized, false),
        }
    }
}

#[async_trait]
impl Handler for Access {
    async fn hook(&self, event: &Parameter, _: Option<HookResult>) -> ReturnType {
        let verdict = match event {
            Parameter::ClientAuthenticate(client) => HookResult::AuthResult(admit(client)),
            Parameter::ClientSubscribeCheckAcl(client, wish) => {
                HookResult::SubscribeAclResult(self.check_subscription(client, wish))
            }
            Parameter::MessagePublishCheckAcl(client, message) => {
                HookResult::PublishAclResult(self.check_message(client, message))
            }
            _ => return (true, None),
        };
        (false, Some(verdict))
    }
}
