fn main() {
    decuda::run(|_, _| unsafe { migrated::scale::main() })
}
