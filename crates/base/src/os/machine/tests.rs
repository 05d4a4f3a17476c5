use super::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use tempfile::TempDir;

fn recorded(name: &str) -> (TempDir, Machine, Vec<usize>) {
    let folder = tempfile::tempdir().unwrap();
    let (machine, cpus) = recorded::expand(name, folder.path());
    (folder, machine, cpus)
}

fn at(socket: u32, domain: u32) -> Place {
    Place { socket: Some(socket), domain: Some(domain) }
}

fn cards(names: &[&str]) -> Vec<Device> {
    names.iter().map(|name| Device::named("infiniband", name)).collect()
}

#[test]
fn every_machine_has_its_sockets_domains_and_cores() {
    for (name, expected) in [
        ("xeon-e5-2680", [2, 2, 16]),
        ("xeon-gold-6230", [2, 4, 40]),
        ("epyc-7763", [2, 8, 128]),
        ("epyc-9654", [2, 2, 192]),
        ("arm-128", [2, 4, 128]),
        ("power9", [2, 2, 8]),
        ("one-domain", [2, 1, 8]),
    ] {
        let (_folder, machine, cpus) = recorded(name);
        let units = [Level::Socket, Level::Domain, Level::Core].map(|level| machine.units(level, &cpus));
        assert_eq!(units.each_ref().map(Vec::len), expected, "{name}");
        for units in units {
            let mut listed = units.concat().concat();
            listed.sort();
            assert_eq!(listed, cpus, "{name}");
        }
    }
}

#[test]
fn interleaved_cpus_are_sorted_by_socket_and_domain_and_only_allowed_ones_are_given() {
    let (_folder, machine, _) = recorded("xeon-gold-6230");
    let units = |level| format!("{:?}", machine.units(level, &[0, 1, 2, 3, 4, 40, 43, 45]));
    assert_eq!(units(Level::Socket), "[[[0, 40], [4], [2]], [[1], [45], [3, 43]]]");
    assert_eq!(units(Level::Domain), "[[[0, 40], [4]], [[2]], [[1], [45]], [[3, 43]]]");
    assert_eq!(units(Level::Core), "[[[0, 40]], [[4]], [[2]], [[1]], [[45]], [[3, 43]]]");
}

#[test]
fn a_place_holds_all_of_the_cpus() {
    let (_folder, machine, all) = recorded("xeon-gold-6230");
    assert_eq!(machine.place(&[3, 7, 43]), at(1, 3));
    assert_eq!(machine.place(&[1, 3]), Place { socket: Some(1), domain: None });
    assert_eq!([&[0, 1], &all[..], &[]].map(|cpus| machine.place(cpus)), [Place::default(); 3]);
    let (_folder, machine, _) = recorded("power9");
    assert_eq!(machine.place(&[88, 103]), at(8, 8));
    assert_eq!(machine.distances(8).into_iter().take(3).collect::<Vec<_>>(), [(0, 40), (8, 10), (250, 80)]);
}

#[test]
fn one_domain_or_no_sysfs_is_one_place() {
    let (folder, machine, all) = recorded("one-domain");
    let hidden = Machine::at(folder.path().join("missing"));
    for machine in [&machine, &hidden] {
        assert_eq!(
            [&all[..], &[1]].map(|it| machine.place(it)),
            [Place { socket: None, domain: Some(0) }; 2]
        );
    }
    assert_eq!(hidden.units(Level::Socket, &[0, 1]), [[[0], [1]]]);
    assert_eq!(hidden.units(Level::Core, &[0, 1]), [[[0]], [[1]]]);
}

#[test]
fn a_device_is_found_by_name_address_or_path() {
    let (_folder, machine, _) = recorded("xeon-e5-2680");
    let path = Device::at(Path::new("/sys/class/infiniband/mlx4_0"));
    for device in [Device::named("infiniband", "mlx4_0"), Device::pci("0000:82:00.0"), path] {
        assert_eq!(machine.place_of_device(&device), at(1, 1));
    }
    assert_eq!(machine.place_of_device(&Device::named("net", "lo")), Place::default());
}

#[test]
fn the_nearest_cards_are_in_the_domain_or_else_on_the_socket() {
    let (_folder, machine, _) = recorded("epyc-7763");
    let cards = cards(&["mlx5_0", "mlx5_1", "mlx5_2", "mlx5_3", "unknown"]);
    let nearest = |place| machine.nearest_cards(&cards, place);
    assert_eq!(nearest(at(0, 3)), [1]);
    assert_eq!(nearest(at(1, 4)), [2, 3]);
    assert_eq!(nearest(Place { socket: Some(0), domain: None }), [0, 1]);
    assert_eq!(nearest(Place::default()), [0, 1, 2, 3, 4]);
}

#[test]
fn pes_spread_over_equally_near_cards_in_any_order() {
    let (_folder, machine, _) = recorded("epyc-7763");
    let cards = cards(&["mlx5_0", "mlx5_1", "mlx5_2", "mlx5_3"]);
    let chosen = |places: &[Place]| {
        Vec::from_iter((0..places.len()).map(|me| machine.choose_card(&cards, places, me).unwrap()))
    };
    assert_eq!(chosen(&[at(0, 0), at(1, 4)].repeat(3)), [0, 2, 1, 3, 0, 2]);
    assert_eq!(chosen(&[at(0, 1), at(0, 1), at(0, 2), at(0, 2), at(0, 2)]), [0, 0, 1, 1, 0]);
    assert_eq!(chosen(&[Place::default(); 5]), [0, 1, 2, 3, 0]);
    assert_eq!(machine.choose_card(&[], &[at(0, 0)], 0), None);
}

#[test]
fn a_thread_reads_back_its_binding() {
    let bound = std::thread::spawn(|| {
        let last = *allowed_cpus().last().unwrap();
        Affinity::new(&[last]).apply().unwrap();
        assert_eq!(allowed_cpus(), [last]);
    });
    bound.join().unwrap();
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_damage_to_sysfs_loses_a_cpu_or_a_card(
        texts in vec(r"(?s)([0-3]|[0-3]|[-, \n]|-1|65536|.){0,7}", 14),
        allowed in proptest::sample::subsequence(vec![0usize, 1, 2], 1..=3),
    ) {
        let of_cpu = |cpu| ["core_siblings_list", "thread_siblings_list", "physical_package_id"].map(|name| cpu_file(cpu, name));
        let of_domains = ["online", "node0/cpulist", "node0/distance", "node1/cpulist", "node1/distance", "node2/cpulist"];
        let files = [0, 1].into_iter().flat_map(of_cpu).chain(of_domains.map(|file| format!("devices/system/node/{file}")));
        let files = files.chain(["a", "b"].map(|card| format!("class/infiniband/{card}/device/numa_node")));
        // Making and removing files would take most of the time.
        thread_local!(static FOLDER: TempDir = tempfile::tempdir().unwrap());
        let folder = FOLDER.with(|it| it.path().to_owned());
        for (file, text) in files.map(|file| folder.join(file)).zip(texts) {
            std::fs::create_dir_all(file.parent().unwrap())?;
            let mut file = std::fs::File::options().create(true).write(true).truncate(false).open(file)?;
            std::io::Write::write_all(&mut file, format!("{text:40}").as_bytes())?;
        }
        let machine = Machine::at(folder);
        for level in [Level::Socket, Level::Domain, Level::Core] {
            let mut listed = machine.units(level, &allowed).concat().concat();
            listed.sort();
            prop_assert_eq!(&listed, &allowed);
        }
        prop_assert!(machine.choose_card(&cards(&["a", "b"]), &[machine.place(&allowed)], 0).is_some_and(|card| card < 2));
    }
}
