//! Correct programs.

use shmem_core::{Comparison, Complex, Place, Remote, Result, Shared, Signal, Span, Watch, World, op};

pub type Check = (&'static str, fn(&World) -> Result<()>);

pub const ALL: &[Check] = &[
    ("rma", rma),
    ("atomics", atomics),
    ("contention", contention),
    ("accumulates", accumulates),
    ("collectives", collectives),
    ("overlap", overlap),
    ("teams", teams),
    ("grids-of-teams", grids_of_teams),
    ("scopes", scopes),
    ("watches", watches),
    ("direct", direct),
    ("threads", threads),
    ("streams", streams),
    ("device", device),
];

pub fn neighbours(world: &World) -> (usize, usize) {
    ((world.pe() + world.size() - 1) % world.size(), (world.pe() + 1) % world.size())
}

fn overlap(world: &World) -> Result<()> {
    let (team, me, size) = (world.team(), world.pe(), world.size());
    for len in [1, 100, 40_000] {
        let mine = Vec::from_iter((0..len * size).map(|i| i * size + me));
        let (shared, mut sums, mut news) = (world.array::<usize>(len * size)?, mine.clone(), vec![me; len]);
        let (mut gathered, mut peaks) = (vec![0; len * size], vec![0; len * size]);
        team.overlap(|start| {
            let summed = start.reduce_in_place(&mut sums, op::Sum)?;
            // Nobody waits for this one.
            _ = start.broadcast(&mut news[..], size - 1)?;
            start.all_gather(&mut gathered, &mine[..len])?;
            let turned = start.all_to_all(&shared, &mine)?;
            assert_eq!(team.reduce_value(1, op::Sum), size);
            let (peaked, synced) = (start.reduce(&mut peaks, &mine, op::Max)?, start.sync());
            while !synced.test() {}
            assert!(peaked.wait().iter().enumerate().all(|(i, &peak)| peak == i * size + size - 1));
            let block = |from: usize| (0..len).map(move |i| (me * len + i) * size + from);
            assert_eq!(Shared::to_vec(turned.wait()), Vec::from_iter((0..size).flat_map(block)));
            assert_eq!(summed.wait()[len * size - 1], (len * size - 1) * size * size + size * (size - 1) / 2);
            Result::Ok(())
        })?;
        assert_eq!(news, vec![size - 1; len]);
        assert_eq!(
            gathered,
            Vec::from_iter((0..size).flat_map(|from| (0..len).map(move |i| i * size + from)))
        );
    }
    // The scope's end is all that stands between a forgotten request and the buffer's next use.
    let mut late = vec![1usize; 5000];
    std::thread::sleep(std::time::Duration::from_millis(20 * me as u64));
    team.overlap(|start| start.reduce_in_place(&mut late, op::Sum).map(std::mem::forget))?;
    assert_eq!(late, vec![size; 5000]);

    static GLOBAL: std::sync::Mutex<[u64; 4]> = std::sync::Mutex::new([1; 4]);
    let (mut global, mut short) = (GLOBAL.lock().expect("nobody else takes it"), [0u64]);
    team.overlap(|start| {
        assert!(
            start
                .reduce_in_place(&mut *global, op::Sum)
                .is_err_and(|error| error.to_string().contains("static"))
        );
        assert!(start.reduce(&mut short, &[1, 2], op::Sum).is_err());
    });
    Ok(())
}

fn rma(world: &World) -> Result<()> {
    let (context, (left, right)) = (world.context(), neighbours(world));
    for len in [0, 1, 5, 300_000] {
        let (array, ready) = (world.array::<[u16; 3]>(len)?, world.array::<u64>(2)?);
        let data = |pe: usize| (0..len).map(|i| [pe as u16, i as u16, 7]).collect::<Vec<_>>();
        context.put_signal(&array, &data(world.pe()), &ready[1], Signal::Add(2), right)?;
        assert_eq!(Shared::wait_any(&ready, Comparison::Greater, 0), Some(1));
        assert_eq!(
            (ready[1].test(Comparison::Equal, 2), ready[0].test(Comparison::Equal, 2)),
            (Some(2), None)
        );
        assert!(Shared::to_vec(&array) == data(left));
        world.barrier();
        let (mut now, mut later) = (vec![[0; 3]; len], vec![[0; 3]; len]);
        context.get(&mut now, &array, right)?;
        context.scope(|scope| scope.get(&mut later, &array, right))?;
        assert!(now == data(world.pe()) && later == now);
        world.barrier();
        if let Some(last) = array.last() {
            context.at(last, right)?.put([1, 2, 3]);
            context.fence();
            context.at(&ready[0], right)?.store(1);
            ready[0].wait_until(Comparison::NotEqual, 0);
            world.barrier();
            assert_eq!((last.get(), context.at(last, left)?.get()), ([1, 2, 3], [1, 2, 3]));
        }
        array.free()?;
    }
    Ok(())
}

fn atomics(world: &World) -> Result<()> {
    let (context, right) = (world.context(), neighbours(world).1);
    let (words, real, total, mut lock) =
        (world.array::<i32>(1)?, world.array::<f64>(1)?, world.array::<usize>(1)?, world.lock()?);
    let word = context.at(&words[0], right)?;
    let seen = [
        word.swap(-1),
        word.fetch_and(12),
        word.fetch_or(1),
        word.fetch_xor(5),
        word.fetch_add(-9),
        word.compare_swap(0, 3),
    ];
    assert_eq!((seen, word.compare_swap(-1, 6)), ([0, -1, 12, 13, 8, -1], -1));
    for (update, operand) in [Remote::add, Remote::and, Remote::or, Remote::xor].into_iter().zip([1, 5, 8, 1])
    {
        update(word, operand);
        context.fence();
    }
    assert_eq!(word.load(), 12);
    assert_eq!((context.at(&real[0], right)?.swap(1.5), context.at(&real[0], right)?.load()), (0.0, 1.5));
    assert_eq!([word.fetch_min(-3), word.fetch_max(-4), word.fetch_max(2), word.load()], [12, -3, -3, 2]);
    let number = context.at(&real[0], right)?;
    assert_eq!([number.fetch_add(1.0), number.fetch_min(-1.0), number.fetch_max(0.0)], [1.5, 2.5, -1.0]);
    context.scatter_add(&real, &[0.25, 2.0], &[right; 2], &[0; 2])?;
    context.quiet();
    let mut gathered = [0.0];
    context.gather(&mut gathered, &real, &[right], &[0])?;
    assert_eq!(gathered, [2.25]);

    let counter = context.at(&total[0], 0)?;
    for _ in 0..50 {
        let _guard = lock.lock();
        counter.put(counter.get() + 1);
    }
    world.barrier();
    assert_eq!(counter.get(), 50 * world.size());
    let attempt = lock.try_lock();
    assert_eq!(world.team().reduce_value(u32::from(attempt.is_some()), op::Sum), 1);
    Ok(())
}

/// The others keep adding until the last PE is done, so that updates by every route overlap.
fn contention(world: &World) -> Result<()> {
    let (context, is_last) = (world.context(), world.pe() + 1 == world.size());
    let (words, inbox) = (world.array::<u64>(2)?, world.array::<u8>(world.size())?);
    let (counter, stop, mut added) = (context.at(&words[0], 0)?, &words[1], 0u64);
    while if is_last { added < 600 } else { stop.get() == 0 } {
        match added % 3 {
            0 => counter.add(1),
            1 => _ = counter.fetch_add(1),
            _ => context.put_signal(&inbox[world.pe()..][..1], &[1], &words[0], Signal::Add(1), 0)?,
        }
        context.quiet();
        added += 1;
    }
    for pe in (0..world.size()).filter(|_| is_last) {
        context.at(stop, pe)?.store(1);
    }
    world.barrier();
    assert_eq!(counter.load(), world.team().reduce_value(added, op::Sum));
    Ok(())
}

fn accumulates(world: &World) -> Result<()> {
    let (context, pes) = (world.context(), world.size());
    let (sums, turns) = (world.array::<i64>(3000)?, world.array::<Complex<f64>>(1)?);
    let (ramp, i): (Vec<i64>, _) = ((0..3000).collect(), Complex { re: 0.0, im: 1.0 });
    let _region = context.region("accumulate")?;
    for pe in 0..pes {
        context.accumulate(&sums, &ramp, -2, pe)?;
        context.accumulate(&turns, &[i], i, pe)?;
    }
    world.barrier();
    assert!(sums.iter().zip(ramp).all(|(sum, term)| sum.get() == -2 * term * pes as i64));
    assert_eq!(turns[0].get(), Complex { re: -(pes as f64), im: 0.0 });
    Ok(())
}

fn collectives(world: &World) -> Result<()> {
    let (team, me, pes) = (world.team(), world.pe(), world.size());
    for block in [1, 2000] {
        let (source, dest) = (world.array::<usize>(block * pes)?, world.array::<usize>(block * pes)?);
        let expect = |value: &dyn Fn(usize) -> usize| {
            assert!(dest.iter().enumerate().all(|(i, element)| element.get() == value(i)));
            team.sync();
        };
        source.iter().enumerate().for_each(|(i, element)| element.set(1000 * i + me));
        team.all_to_all(&dest, &source)?;
        expect(&|i| 1000 * (me * block + i % block) + i / block);
        team.all_gather(&dest, &source[..block])?;
        expect(&|i| 1000 * (i % block) + i / block);
        team.exclusive_sum(&dest, &source)?;
        expect(&|i| (0..me).map(|pe| 1000 * i + pe).sum());
        team.inclusive_sum(&dest, &source)?;
        expect(&|i| (0..=me).map(|pe| 1000 * i + pe).sum());
        team.broadcast(&dest, 0)?;
        expect(&|i| 1000 * i);
        team.reduce(&dest, &source, op::Max)?;
        expect(&|i| 1000 * i + pes - 1);
    }
    let power = team.reduce_value(Complex { re: 0.0f32, im: 1.0 }, op::Product);
    assert_eq!((power.re, power.im), [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][pes % 4]);
    Ok(())
}

fn teams(world: &World) -> Result<()> {
    let reversed = world.team().split(0, world.size() - world.pe())?;
    assert_eq!(reversed.gather_values(world.pe()), (0..world.size()).rev().collect::<Vec<_>>());
    let words = world.array::<usize>(1)?;
    reversed.context().at(&words[0], 0)?.add(1);
    world.barrier();
    assert_eq!(words[0].get(), if world.pe() == world.size() - 1 { world.size() } else { 0 });
    assert!(world.node_team().gather_values(world.pe()).contains(&world.pe()));
    // More teams than the limit, so dropped ones must be used again.
    let node = world.node_team();
    for round in 0..5000 {
        let half = node.split((node.pe() + round) % 2, 0)?;
        assert_eq!(half.reduce_value(round, op::Sum), round * half.size());
    }
    Ok(())
}

fn grids_of_teams(world: &World) -> Result<()> {
    let (team, me, pes) = (world.team(), world.pe(), world.size());
    let (row, column) = team.split_2d(2)?;
    assert_eq!(row.gather_values(me), Vec::from_iter((0..pes).filter(|pe| pe / 2 == me / 2)));
    assert_eq!(column.gather_values(me), Vec::from_iter((me % 2..pes).step_by(2)));
    assert!(team.split_2d(0).is_err() && team.subteam(&[me, me]).is_err() && team.subteam(&[]).is_err());
    // No stride gives this list, and PE 2 does not call.
    let (list, words) =
        (Vec::from_iter([1, 0, 4, 3].into_iter().filter(|&pe| pe < pes)), world.array::<usize>(1)?);
    if list.contains(&me) {
        let listed = team.subteam(&list)?;
        assert_eq!(listed.gather_values(me), list);
        assert_eq!([me, 2, usize::MAX].map(|pe| listed.team_pe(pe)), [Some(listed.pe()), None, None]);
        let context = listed.context();
        assert!(context.at(&words[0], list.len()).is_err());
        context.at(&words[0], 0)?.add(1);
        drop(context);
        world.context().at(&words[0], list[0])?.add(10);
        listed.barrier();
        assert_eq!(words[0].get(), if me == list[0] { 11 * list.len() } else { 0 });
    }
    // More than the limit, so dropped ones must be used again.
    (0..5000).try_for_each(|_| team.subteam(&[me]).map(drop))
}

fn scopes(world: &World) -> Result<()> {
    let (context, (left, right)) = (world.context(), neighbours(world));
    let (words, sums, ready) = (world.array::<i64>(9)?, world.array::<i64>(4000)?, world.array::<u64>(1)?);
    let (terms, mut old) = (vec![world.pe() as i64 + 1; 2000], [0; 9]);
    Shared::write(&words, &[12; 9])?;
    world.barrier();
    let [a, b, c, d, e, f, g, h, i] = &mut old;
    context.scope(|scope| {
        scope.load(a, &words[0], right)?;
        scope.swap(b, &words[1], 5, right)?;
        scope.compare_swap(c, &words[2], 12, 6, right)?;
        scope.fetch_add(d, &words[3], 5, right)?;
        scope.fetch_min(e, &words[4], -5, right)?;
        scope.fetch_max(f, &words[5], 50, right)?;
        scope.fetch_and(g, &words[6], 5, right)?;
        scope.fetch_or(h, &words[7], 5, right)?;
        scope.fetch_xor(i, &words[8], 5, right)?;
        scope.accumulate(&sums[..2000], &terms, 3, right)?;
        scope.put_signal(&sums[2000..], &terms, &ready[0], Signal::Add(1), right)
    })?;
    ready[0].wait_until(Comparison::Equal, 1);
    assert!(old == [12; 9] && Shared::to_vec(&sums[2000..]) == [left as i64 + 1; 2000]);
    world.barrier();
    assert_eq!(Shared::to_vec(&words), [12, 5, 6, 17, -5, 50, 4, 13, 9]);
    assert!(Shared::to_vec(&sums[..2000]) == [3 * (left as i64 + 1); 2000]);
    Ok(())
}

fn watches(world: &World) -> Result<()> {
    let (flags, right) = (world.array::<u32>(3)?, neighbours(world).1);
    let mut watch = Watch::each(&flags, Comparison::Equal, &[1, 2, 3])?;
    assert!(!watch.test_all() && watch.test_any().is_none() && watch.test_some().is_empty());
    world.barrier();
    world.context().at(&flags[1], right)?.store(2);
    assert_eq!((watch.wait_some(), watch.test_some(), watch.test_any()), (vec![1], vec![1], Some(1)));
    watch.exclude(1)?;
    assert_eq!(watch.test_any(), None);
    world.barrier();
    world.context().at(&flags[2], right)?.store(3);
    assert_eq!(watch.wait_any(), Some(2));
    world.barrier();
    world.context().at(&flags[0], right)?.store(1);
    Watch::new(&flags, Comparison::Greater, 0).wait_all();
    assert!(
        watch.test_all()
            && watch.exclude(3).is_err()
            && Watch::each(&flags, Comparison::Equal, &[1]).is_err()
    );
    Ok(())
}

fn direct(world: &World) -> Result<()> {
    let (me, node, before) = (world.pe(), world.node_team(), world.heap_usage());
    let heard = world.array::<usize>(1000)?;
    assert!(world.heap_usage().used >= before.used + 8000 && (1..=before.size).contains(&before.available));
    for pe in 0..world.size() {
        let there = world.context().direct(&heard, pe)?;
        assert_eq!(there.is_some(), world.context().direct::<u8>(&[], pe)?.is_some());
        assert!(there.is_some() || node.team_pe(pe).is_none());
        there.inspect(|there| there[me].set(1 + pe));
    }
    world.barrier();
    assert!((0..world.size()).all(|pe| heard[pe].get() == node.team_pe(pe).map_or(0, |_| 1 + me)));
    assert!(world.context().direct(&heard, world.size()).is_err());
    Ok(())
}

fn threads(world: &World) -> Result<()> {
    let counters = world.array::<usize>(1)?;
    let (counter, shared, pes) = (&counters[0], world.context(), world.size());
    std::thread::scope(|threads| {
        for own in [world.team().context(), world.team().context()] {
            threads.spawn(move || {
                (0..200 * pes).for_each(|i| [shared, &own][i / pes % 2].at(counter, i % pes).unwrap().add(1))
            });
        }
    });
    world.barrier();
    assert_eq!(counter.get(), 400 * pes);
    Ok(())
}

fn streams(world: &World) -> Result<()> {
    let (data, ready) = (world.array::<i64>(3000)?, world.array::<u64>(1)?);
    pass_round(world, Place::Host, Span::of(&data), Span::of(&ready))
}

fn device(world: &World) -> Result<()> {
    let (data, ready) = (world.device_array::<i64>(3000)?, world.device_array::<u64>(1)?);
    pass_round(world, Place::Device, data.span(), ready.span())?;
    assert!(world.device_array::<u8>(1 << 50).is_err());
    data.free()
}

/// The same code for both places.
fn pass_round(world: &World, place: Place, data: Span<i64>, ready: Span<u64>) -> Result<()> {
    let (outbox, inbox, sums) = (data.slice(0..1000)?, data.slice(1000..2000)?, data.slice(2000..3000)?);
    let (me, pes, (left, right)) = (world.pe() as i64, world.size() as i64, neighbours(world));
    assert!(data.slice(1..3001).is_err());
    outbox.write(&[me; 1000])?;
    let mut order = Vec::new();
    world.stream(place, |stream| {
        assert_eq!(stream.handle().is_some(), place == Place::Device);
        stream.put(inbox, outbox, right)?;
        stream.signal(ready, Signal::Add(1), right)?;
        stream.wait_until(ready, Comparison::GreaterOrEqual, 1)?;
        stream.barrier();
        stream.reduce(sums, inbox, op::Sum)?;
        stream.call(|| order.push("callback"));
        // It must wait for the stream's collectives, which came first.
        assert_eq!(world.team().reduce_value(1, op::Sum), pes);
        stream.get(outbox, inbox, right)
    })??;
    assert_eq!(order, ["callback"]);
    assert!(inbox.to_vec() == [left as i64; 1000] && outbox.to_vec() == [me; 1000]);
    assert!(sums.to_vec() == [pes * (pes - 1) / 2; 1000]);
    world.barrier();
    world.context().put_span(sums, outbox, right)?;
    world.barrier();
    world.context().get_span(inbox, sums, right)?;
    assert!(inbox.to_vec() == [me; 1000]);
    Ok(())
}
