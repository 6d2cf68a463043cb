# <algorithm> and <numeric>. std::min and its kin are in std-utility.yaml.
# A rule does not see an execution policy, so the work is serial.
schema: 1
family: standard-library

functions:
  std::for_each: {rust: {call: "decuda::algorithm::for_each($0, $1, $fn2)"}}
  std::generate: {rust: {call: "decuda::algorithm::generate($0, $1, $fn2)"}}
  std::find_if: {rust: {call: "decuda::algorithm::find_if($0, $1, $fn2)"}}
  std::find_if_not: {rust: {call: "decuda::algorithm::find_if_not($0, $1, $fn2)"}}
  std::count_if: {rust: {call: "decuda::algorithm::count_if($0, $1, $fn2)"}}
  std::all_of: {rust: {call: "decuda::algorithm::all_of($0, $1, $fn2)"}}
  std::any_of: {rust: {call: "decuda::algorithm::any_of($0, $1, $fn2)"}}
  std::none_of: {rust: {call: "decuda::algorithm::none_of($0, $1, $fn2)"}}
  std::remove_if: {rust: {call: "decuda::algorithm::remove_if($0, $1, $fn2)"}}
  std::fill: {rust: {call: "decuda::algorithm::fill($0, $1, $own2)"}}
  std::find: {rust: {call: "decuda::algorithm::find($0, $1, $own2)"}}
  std::count: {rust: {call: "decuda::algorithm::count($0, $1, $own2)"}}
  std::copy: {rust: "decuda::algorithm::copy"}
  std::reverse_copy:
    rust: {call: "decuda::algorithm::copy(decuda::iterator::Reversed($1), decuda::iterator::Reversed($0), $2)"}
  std::reverse: {rust: "decuda::algorithm::reverse"}
  std::rotate: {rust: "decuda::algorithm::rotate"}
  std::fill_n: {rust: {call: "decuda::algorithm::fill_n($0, $1 as i64, $own2)"}}
  std::generate_n: {rust: {call: "decuda::algorithm::generate_n($0, $1 as i64, $fn2)"}}
  std::copy_n: {rust: {call: "decuda::algorithm::copy_n($0, $1 as i64, $2)"}}
  std::copy_if: {rust: {call: "decuda::algorithm::copy_if($0, $1, $2, $fn3)"}}
  std::replace: {rust: {call: "decuda::algorithm::replace($0, $1, $own2, $own3)"}}
  std::iter_swap: {rust: {call: "core::ptr::swap(decuda::iterator::item($0), decuda::iterator::item($1))"}}
  std::remove:
    rust:
      call: "decuda::algorithm::remove($0, $1, $own2)"
      cases:
        - {when: {args: 1}, call: "libc::remove($0)"}
  std::transform:
    rust:
      call: "decuda::algorithm::transform($0, $1, $2, $fn3)"
      cases:
        - {when: {args: 5}, call: "decuda::algorithm::transform_pairs($0, $1, $2, $3, $fn4)"}
  std::unique:
    rust:
      call: "decuda::algorithm::unique($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::algorithm::unique_by($0, $1, $fn2)"}
  std::equal:
    rust:
      call: "decuda::algorithm::equal($0, $1, $2)"
      cases:
        - {when: {args: 4, params: '^(.*), \1, (.*), \2$'}, call: "decuda::algorithm::equal_ranges($0, $1, $2, $3)"}
        - {when: {args: 4}, call: "decuda::algorithm::equal_by($0, $1, $2, $fn3)"}
        - {when: {args: 5}, <<: &overload {unsupported: This overload has no Rust form, hint: Write the loop out}}

  std::merge:
    rust:
      call: "decuda::merging::combine(decuda::merging::Merge, ($0, $1), ($2, $3), $4, |a, b| *a < *b)"
      cases:
        - {when: {args: 6}, call: "decuda::merging::combine(decuda::merging::Merge, ($0, $1), ($2, $3), $4, $fn5)"}
  std::set_union:
    rust:
      call: "decuda::merging::combine(decuda::merging::Union, ($0, $1), ($2, $3), $4, |a, b| *a < *b)"
      cases:
        - {when: {args: 6}, call: "decuda::merging::combine(decuda::merging::Union, ($0, $1), ($2, $3), $4, $fn5)"}
  std::set_intersection:
    rust:
      call: "decuda::merging::combine(decuda::merging::Intersection, ($0, $1), ($2, $3), $4, |a, b| *a < *b)"
      cases:
        - {when: {args: 6}, call: "decuda::merging::combine(decuda::merging::Intersection, ($0, $1), ($2, $3), $4, $fn5)"}
  std::set_difference:
    rust:
      call: "decuda::merging::combine(decuda::merging::Difference, ($0, $1), ($2, $3), $4, |a, b| *a < *b)"
      cases:
        - {when: {args: 6}, call: "decuda::merging::combine(decuda::merging::Difference, ($0, $1), ($2, $3), $4, $fn5)"}
  std::set_symmetric_difference:
    rust:
      call: "decuda::merging::combine(decuda::merging::SymmetricDifference, ($0, $1), ($2, $3), $4, |a, b| *a < *b)"
      cases:
        - {when: {args: 6}, call: "decuda::merging::combine(decuda::merging::SymmetricDifference, ($0, $1), ($2, $3), $4, $fn5)"}
  std::next_permutation:
    rust:
      call: "decuda::merging::next_permutation($0, $1, |a, b| *a < *b)"
      cases:
        - {when: {args: 3}, call: "decuda::merging::next_permutation($0, $1, $fn2)"}
  std::adjacent_find:
    rust:
      call: "decuda::algorithm::adjacent_find($0, $1, |a, b| *a == *b)"
      cases:
        - {when: {args: 3}, call: "decuda::algorithm::adjacent_find($0, $1, $fn2)"}
  std::prev_permutation:
    rust:
      call: "decuda::merging::next_permutation($0, $1, |a, b| *b < *a)"
      cases:
        - {when: {args: 3}, <<: *overload}
  std::partition: {rust: {call: "decuda::merging::partition($0, $1, $fn2)"}}
  std::stable_partition: {rust: {call: "decuda::merging::stable_partition($0, $1, $fn2)"}}
  std::mismatch:
    rust:
      call: "decuda::algorithm::mismatch($0, $1, $2, |a, b| decuda::number::Equals::equals(&*a, &*b))"
      cases:
        - {when: {args: 4, params: '^(.*), \1, (.*), \2$'}, <<: *overload}
        - {when: {args: 4}, call: "decuda::algorithm::mismatch($0, $1, $2, $fn3)"}
        - {when: {args: 5}, <<: *overload}
  std::search:
    rust:
      <<: *overload
      cases:
        - {when: {args: 4}, call: "decuda::algorithm::search($0, $1, $2, $3)"}
  std::swap_ranges: {rust: "decuda::algorithm::swap_ranges"}
  std::replace_if: {rust: {call: "decuda::algorithm::replace_if($0, $1, $fn2, $own3)"}}
  std::move:
    rust:
      name: decuda::algorithm::copy
      cases:
        - {when: {params: unique_ptr}, <<: *overload}
  std::copy_backward:
    rust:
      call: "decuda::algorithm::copy(decuda::iterator::Reversed($1), decuda::iterator::Reversed($0), decuda::iterator::Reversed($2)).0"

  std::sort:
    rust:
      call: "decuda::sorting::sort($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::sort_by($0, $1, $fn2)"}
  std::stable_sort:
    rust:
      call: "decuda::sorting::stable_sort($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::stable_sort_by($0, $1, $fn2)"}
  std::make_heap:
    rust:
      call: "decuda::sorting::make_heap($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::make_heap_by($0, $1, $fn2)"}
  std::push_heap:
    rust:
      call: "decuda::sorting::push_heap($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::push_heap_by($0, $1, $fn2)"}
  std::pop_heap:
    rust:
      call: "decuda::sorting::pop_heap($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::pop_heap_by($0, $1, $fn2)"}
  std::is_sorted:
    rust:
      call: "decuda::sorting::is_sorted($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::is_sorted_by($0, $1, $fn2)"}
  std::min_element:
    rust:
      call: "decuda::sorting::min_element($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::min_element_by($0, $1, $fn2)"}
  std::max_element:
    rust:
      call: "decuda::sorting::max_element($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::max_element_by($0, $1, $fn2)"}
  std::minmax_element:
    rust:
      call: "decuda::sorting::minmax_element($0, $1)"
      cases:
        - {when: {args: 3}, call: "decuda::sorting::minmax_element_by($0, $1, $fn2)"}
  std::partial_sort:
    rust:
      call: "decuda::sorting::partial_sort($0, $1, $2)"
      cases:
        - {when: {args: 4}, call: "decuda::sorting::partial_sort_by($0, $1, $2, $fn3)"}
  std::nth_element:
    rust:
      call: "decuda::sorting::nth_element($0, $1, $2)"
      cases:
        - {when: {args: 4}, call: "decuda::sorting::nth_element_by($0, $1, $2, $fn3)"}
  std::lower_bound:
    rust:
      call: "decuda::sorting::lower_bound($0, $1, $own2)"
      cases:
        - {when: {args: 4}, call: "decuda::sorting::lower_bound_by($0, $1, $own2, $fn3)"}
  std::upper_bound:
    rust:
      call: "decuda::sorting::upper_bound($0, $1, $own2)"
      cases:
        - {when: {args: 4}, call: "decuda::sorting::upper_bound_by($0, $1, $own2, $fn3)"}
  std::binary_search:
    rust:
      call: "decuda::sorting::binary_search($0, $1, $own2)"
      cases:
        - {when: {args: 4}, <<: *overload}
  std::shuffle: {rust: {call: "decuda::random::shuffle($0, $1, &mut $2)"}}
  std::random_shuffle:
    rust:
      call: "decuda::random::random_shuffle($0, $1)"
      cases:
        - {when: {args: 3}, <<: *overload}

  std::iota: {rust: "decuda::numeric::iota"}
  std::gcd: {rust: {call: "decuda::numeric::gcd::<$result>($0, $1)"}}
  std::lcm: {rust: {call: "decuda::numeric::lcm::<$result>($0, $1)"}}
  std::adjacent_difference:
    rust:
      name: decuda::numeric::adjacent_difference
      cases:
        - {when: {args: 4}, <<: *overload}
  std::transform_reduce:
    rust:
      call: "decuda::numeric::inner_product($0, $1, $2, $3)"
      cases:
        - {when: {args: 5}, call: "decuda::numeric::transform_reduce($0, $1, $own2, $fn3, $fn4)"}
        - &products {when: {args: 6}, call: "decuda::numeric::inner_product_by($0, $1, $2, $own3, $fn4, $fn5)"}
  std::reduce:
    rust:
      call: "decuda::numeric::accumulate($0, $1, $2)"
      cases:
        - {when: {args: 2}, call: "decuda::numeric::sum($0, $1)"}
        - {when: {args: 4}, call: "decuda::numeric::accumulate_by($0, $1, $own2, $fn3)"}
  std::accumulate:
    rust:
      call: "decuda::numeric::accumulate($0, $1, $2)"
      cases:
        - {when: {args: 4}, call: "decuda::numeric::accumulate_by($0, $1, $own2, $fn3)"}
  std::inner_product:
    rust:
      call: "decuda::numeric::inner_product($0, $1, $2, $3)"
      cases:
        - *products
  std::partial_sum:
    rust:
      call: "decuda::numeric::partial_sum($0, $1, $2)"
      cases:
        - &sums {when: {args: 4}, call: "decuda::numeric::partial_sum_by($0, $1, $2, $fn3)"}
  std::inclusive_scan:
    rust:
      call: "decuda::numeric::partial_sum($0, $1, $2)"
      cases:
        - *sums
        - {when: {args: 5}, call: "decuda::numeric::inclusive_scan_from($0, $1, $2, $fn3, $own4)"}
  std::exclusive_scan:
    rust:
      call: "decuda::numeric::exclusive_scan($0, $1, $2, $3)"
      cases:
        - {when: {args: 5}, call: "decuda::numeric::exclusive_scan_by($0, $1, $2, $own3, $fn4)"}
