//! A dispatcher's part in finding addresses; see `directory`.

use super::{directory::Search, dispatcher::Dispatcher, link_table::LinkId, records::Record};
use crate::fabric::Fabric;

impl<F: Fabric> Dispatcher<F> {
    /// The address at a link's other end. If there is none yet, it comes with that end's first batch.
    #[cold]
    pub fn address_of(&mut self, id: LinkId) -> Option<Vec<u8>> {
        let (link, directory) = (&mut self.links.all[id], &self.shared.directory);
        if link.is_to_context {
            return link.told_address.take();
        }
        if let Some(told) = link.told_address.take() {
            directory.book.insert(link.pe, &told);
        }
        let found = if link.is_sought { directory.book.get(link.pe) } else { directory.find(link.pe) };
        if found.is_none() && !std::mem::replace(&mut link.is_sought, true) {
            let (sought, ends_job) = (link.pe as u32, link.ends_job);
            let (sender, address) = (self.links.sender, self.links.own_address.clone());
            self.expect_news(id);
            self.pass_on(Search { sought, pe: sender.pe, channel: sender.channel, ends_job, address });
        }
        found
    }

    /// Answers a search for this PE, or sends it a step further.
    #[cold]
    pub fn pass_on(&mut self, Search { sought, pe, channel, ends_job, address }: Search) {
        let (me, n_pes) = (self.shared.me, self.shared.directory.by_node.size());
        if sought.max(pe) as usize >= n_pes {
            return;
        }
        let id = if sought as usize == me {
            let id = self.links.link_to(pe, channel);
            self.links.all[id].told_address = Some(address);
            self.links.greet(id);
            id
        } else {
            let id = self.links.service_of(self.shared.directory.step_towards(me, sought as usize));
            self.links.all[id].stream.push(Record::Seek { sought, pe, channel, ends_job, address: &address });
            id
        };
        self.links.all[id].ends_job |= ends_job;
        self.finish_batch(id);
    }
}
