fn main() {
    decuda::run(migrated::scale::main)
}
