# <map>, <set>, their multi and unordered kin, <list>, <deque>, <queue> and <stack>.
schema: 1
family: standard-library

types:
  std::map: {rust: "decuda::tree::Map<$T0, $T1, $T2>"}
  std::set: {rust: "decuda::tree::Set<$T0, $T1>"}
  std::unordered_map:
    rust: {name: "decuda::tree::Map<$T0, $T1>", note: &ordered "In Rust this container goes through its elements in the order of their keys"}
  std::unordered_set: {rust: {name: "decuda::tree::Set<$T0>", note: *ordered}}
  std::multimap: {rust: "decuda::tree::Multimap<$T0, $T1, $T2>"}
  std::multiset: {rust: "decuda::tree::Multiset<$T0, $T1>"}
  std::unordered_multimap: {rust: {name: "decuda::tree::Multimap<$T0, $T1>", note: *ordered}}
  std::unordered_multiset: {rust: {name: "decuda::tree::Multiset<$T0>", note: *ordered}}
  std::_Rb_tree_iterator: &cursor {rust: "decuda::list::Cursor<$T0>"}
  std::_Rb_tree_const_iterator: *cursor
  std::__detail::_Node_iterator: *cursor
  std::__detail::_Node_const_iterator: *cursor
  std::__detail::_Node_iterator_base: *cursor
  std::list: {rust: "decuda::list::List<$T0>"}
  std::_List_iterator: *cursor
  std::_List_const_iterator: *cursor
  std::deque: {rust: "decuda::deque::Deque<$T0>"}
  std::_Deque_iterator: {rust: "decuda::deque::Cursor<$T0>"}
  std::queue: {rust: "std::collections::VecDeque<$T0>"}
  std::priority_queue: {rust: "decuda::queue::PriorityQueue<$T0, $T2>"}
  std::stack: {rust: "Vec<$T0>"}

members:
  std::map::map: &construct
    rust:
      call: "$own0"
      cases:
        - &default {when: {args: 0}, call: "<$Self>::default()"}
        - {when: &list {params: "^std::initializer_list"}, call: "<$Self>::from_iter($0)"}
        - {when: {args: 2}, call: "<$Self>::from_iter(decuda::iterator::values($0, $1))"}
  std::map::operator=: &assign
    rust: {call: "$this = $own0", cases: [{when: *list, call: "$this = <$Self>::from_iter($0)"}]}
  std::map::size: &size {rust: len}
  std::map::empty: &empty {rust: is_empty}
  std::map::clear: &clear {rust: clear}
  std::map::begin: &begin {rust: begin}
  std::map::cbegin: *begin
  std::map::end: &end {rust: end}
  std::map::cend: *end
  std::map::rbegin: &reverse_begin {rust: {call: "<$result>::new($this.end())"}}
  std::map::rend: &reverse_end {rust: {call: "<$result>::new($this.begin())"}}
  std::map::find: &find {rust: {call: "$this.find(&$0)"}}
  std::map::count: &count {rust: {call: "$this.count(&$0)"}}
  std::map::lower_bound: &lower_bound {rust: {call: "$this.lower_bound(&$0)"}}
  std::map::upper_bound: &upper_bound {rust: {call: "$this.upper_bound(&$0)"}}
  std::map::erase: &erase
    rust:
      call: "$this.erase($own0)"
      cases:
        - {when: {args: 2}, name: erase_range}
        - {when: {params: "iterator<"}, name: erase_at}
  std::map::operator[]: &entry {rust: {call: "*decuda::tree::entry($ptrthis, $own0)"}}
  std::map::at: &at {rust: {call: "*decuda::tree::at($ptrthis, &$0)"}}
  std::map::insert: &insert_pair
    rust:
      call: "$this.insert(decuda::number::convert_parts($own0))"
      cases: &insert_many
        - {when: *list, call: "$this.extend($0)"}
        - {when: {params: '^(.*), \1$'}, call: "$this.extend(decuda::iterator::values($0, $1))"}
        - {when: {args: 2}, <<: &overload {unsupported: This overload has no Rust form, hint: Pass one element at a time}}
  std::map::equal_range: &equal_range {rust: {call: "$this.equal_range(&$0)"}}
  std::map::swap: &swap_trees {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}
  std::map::insert_or_assign: &insert_or_assign
    rust:
      <<: *overload
      cases:
        - {when: {args: 2}, call: "decuda::tree::insert_or_assign($ptrthis, decuda::number::convert_parts(($own0, $own1)))"}
  std::map::emplace: &emplace_pair
    rust:
      <<: *overload
      cases:
        - {when: {args: 2}, call: "$this.insert(decuda::number::convert_parts(($own0, $own1)))"}

  std::unordered_map::unordered_map: *construct
  std::unordered_map::operator=: *assign
  std::unordered_map::size: *size
  std::unordered_map::empty: *empty
  std::unordered_map::clear: *clear
  std::unordered_map::begin: *begin
  std::unordered_map::cbegin: *begin
  std::unordered_map::end: *end
  std::unordered_map::cend: *end
  std::unordered_map::find: *find
  std::unordered_map::count: *count
  std::unordered_map::erase: *erase
  std::unordered_map::operator[]: *entry
  std::unordered_map::at: *at
  std::unordered_map::insert: *insert_pair
  std::unordered_map::emplace: *emplace_pair
  std::unordered_map::equal_range: *equal_range
  std::unordered_map::swap: *swap_trees
  std::unordered_map::insert_or_assign: *insert_or_assign
  std::unordered_map::reserve: &no_room {rust: {call: "_ = $0"}}

  std::set::set: *construct
  std::set::operator=: *assign
  std::set::size: *size
  std::set::empty: *empty
  std::set::clear: *clear
  std::set::begin: *begin
  std::set::cbegin: *begin
  std::set::end: *end
  std::set::cend: *end
  std::set::find: *find
  std::set::count: *count
  std::set::erase: *erase
  std::set::rbegin: *reverse_begin
  std::set::rend: *reverse_end
  std::set::lower_bound: *lower_bound
  std::set::upper_bound: *upper_bound
  std::set::insert: &insert {rust: {call: "$this.insert($own0)", cases: *insert_many}}
  std::set::emplace: &emplace {rust: {call: "$this.insert($held)"}}
  std::set::equal_range: *equal_range
  std::set::swap: *swap_trees

  std::unordered_set::unordered_set: *construct
  std::unordered_set::operator=: *assign
  std::unordered_set::size: *size
  std::unordered_set::empty: *empty
  std::unordered_set::clear: *clear
  std::unordered_set::begin: *begin
  std::unordered_set::cbegin: *begin
  std::unordered_set::end: *end
  std::unordered_set::cend: *end
  std::unordered_set::find: *find
  std::unordered_set::count: *count
  std::unordered_set::erase: *erase
  std::unordered_set::insert: *insert
  std::unordered_set::emplace: *emplace
  std::unordered_set::swap: *swap_trees
  std::unordered_set::reserve: *no_room

  std::multimap::multimap: *construct
  std::multimap::size: *size
  std::multimap::empty: *empty
  std::multimap::clear: *clear
  std::multimap::begin: *begin
  std::multimap::cbegin: *begin
  std::multimap::end: *end
  std::multimap::cend: *end
  std::multimap::find: *find
  std::multimap::count: *count
  std::multimap::erase: *erase
  std::multimap::equal_range: *equal_range
  std::multimap::swap: *swap_trees
  std::multimap::operator=: *assign
  std::multimap::rbegin: *reverse_begin
  std::multimap::rend: *reverse_end
  std::multimap::lower_bound: *lower_bound
  std::multimap::upper_bound: *upper_bound
  std::multimap::insert: &insert_any_pair
    rust: {call: "$this.insert(decuda::number::convert_parts($own0)).0", cases: *insert_many}
  std::multimap::emplace: &emplace_any_pair
    rust:
      <<: *overload
      cases:
        - {when: {args: 2}, call: "$this.insert(decuda::number::convert_parts(($own0, $own1))).0"}

  std::multiset::multiset: *construct
  std::multiset::size: *size
  std::multiset::empty: *empty
  std::multiset::clear: *clear
  std::multiset::begin: *begin
  std::multiset::cbegin: *begin
  std::multiset::end: *end
  std::multiset::cend: *end
  std::multiset::find: *find
  std::multiset::count: *count
  std::multiset::erase: *erase
  std::multiset::equal_range: *equal_range
  std::multiset::swap: *swap_trees
  std::multiset::operator=: *assign
  std::multiset::rbegin: *reverse_begin
  std::multiset::rend: *reverse_end
  std::multiset::lower_bound: *lower_bound
  std::multiset::upper_bound: *upper_bound
  std::multiset::insert: &insert_any {rust: {call: "$this.insert($own0).0", cases: *insert_many}}
  std::multiset::emplace: &emplace_any {rust: {call: "$this.insert($held).0"}}

  std::unordered_multimap::unordered_multimap: *construct
  std::unordered_multimap::size: *size
  std::unordered_multimap::empty: *empty
  std::unordered_multimap::clear: *clear
  std::unordered_multimap::begin: *begin
  std::unordered_multimap::cbegin: *begin
  std::unordered_multimap::end: *end
  std::unordered_multimap::cend: *end
  std::unordered_multimap::find: *find
  std::unordered_multimap::count: *count
  std::unordered_multimap::erase: *erase
  std::unordered_multimap::equal_range: *equal_range
  std::unordered_multimap::swap: *swap_trees
  std::unordered_multimap::operator=: *assign
  std::unordered_multimap::insert: *insert_any_pair
  std::unordered_multimap::emplace: *emplace_any_pair

  std::unordered_multiset::unordered_multiset: *construct
  std::unordered_multiset::size: *size
  std::unordered_multiset::empty: *empty
  std::unordered_multiset::clear: *clear
  std::unordered_multiset::begin: *begin
  std::unordered_multiset::cbegin: *begin
  std::unordered_multiset::end: *end
  std::unordered_multiset::cend: *end
  std::unordered_multiset::find: *find
  std::unordered_multiset::count: *count
  std::unordered_multiset::erase: *erase
  std::unordered_multiset::equal_range: *equal_range
  std::unordered_multiset::swap: *swap_trees
  std::unordered_multiset::operator=: *assign
  std::unordered_multiset::insert: *insert_any
  std::unordered_multiset::emplace: *emplace_any

  std::_Rb_tree_iterator::_Rb_tree_iterator: &construct_cursor {rust: {call: "$0", cases: [*default]}}
  std::_Rb_tree_iterator::operator*: &item {rust: {call: "*decuda::iterator::item($this)"}}
  std::_Rb_tree_iterator::operator->: &address {rust: {call: "decuda::iterator::item($this)$toconst"}}
  std::_Rb_tree_iterator::operator++: &increment
    rust:
      call: "decuda::iterator::advance($ptrthis, 1)"
      cases:
        - {when: {params: int}, call: "decuda::iterator::advance_after($ptrthis, 1)"}
  std::_Rb_tree_iterator::operator--: &decrement
    rust:
      call: "decuda::iterator::advance($ptrthis, -1)"
      cases:
        - {when: {params: int}, call: "decuda::iterator::advance_after($ptrthis, -1)"}
  std::_Rb_tree_const_iterator::_Rb_tree_const_iterator: *construct_cursor
  std::_Rb_tree_const_iterator::operator*: *item
  std::_Rb_tree_const_iterator::operator->: *address
  std::_Rb_tree_const_iterator::operator++: *increment
  std::_Rb_tree_const_iterator::operator--: *decrement
  std::__detail::_Node_iterator::_Node_iterator: *construct_cursor
  std::__detail::_Node_iterator::operator*: *item
  std::__detail::_Node_iterator::operator->: *address
  std::__detail::_Node_iterator::operator++: *increment
  std::__detail::_Node_const_iterator::_Node_const_iterator: *construct_cursor
  std::__detail::_Node_const_iterator::operator*: *item
  std::__detail::_Node_const_iterator::operator->: *address
  std::__detail::_Node_const_iterator::operator++: *increment

  std::list::list: &sequence
    rust:
      call: "$own0"
      cases:
        - *default
        - {when: {args: 1, params: "^unsigned long"}, call: "<$Self>::from_iter(decuda::vec::sized($0))"}
        - {when: {params: "^unsigned long"}, call: "<$Self>::from_iter(vec![$own1; $0])"}
        - {when: *list, call: "<$Self>::from_iter($0)"}
        - {when: {args: 2}, call: "<$Self>::from_iter(decuda::iterator::values($0, $1))"}
  std::list::operator=: *assign
  std::list::assign: &refill
    rust:
      call: "$this = <$Self>::from_iter(decuda::iterator::values($0, $1))"
      cases:
        - {when: {params: "^unsigned long"}, call: "$this = <$Self>::from_iter(vec![$own1; $0])"}
        - {when: *list, call: "$this = <$Self>::from_iter($0)"}
  std::list::size: *size
  std::list::empty: *empty
  std::list::clear: *clear
  std::list::begin: *begin
  std::list::cbegin: *begin
  std::list::end: *end
  std::list::cend: *end
  std::list::rbegin: *reverse_begin
  std::list::rend: *reverse_end
  std::list::front: &front {rust: {call: "*$this.front()"}}
  std::list::back: &back {rust: {call: "*$this.back()"}}
  std::list::push_front: &push_front {rust: {call: "_ = $this.push_front($own0)"}}
  std::list::push_back: &push_back {rust: {call: "_ = $this.push_back($own0)"}}
  std::list::emplace_front: &emplace_front {rust: {call: "*$this.push_front($new1)"}}
  std::list::emplace_back: &emplace_back {rust: {call: "*$this.push_back($new1)"}}
  std::list::pop_front: &pop_front {rust: pop_front}
  std::list::pop_back: &pop_back {rust: pop_back}
  std::list::resize: &resize
    rust:
      call: "$this.resize($0, $own1)"
      cases:
        - {when: {args: 1}, call: "$this.resize_with($0, Default::default)"}
  std::list::insert: &insert_before
    rust:
      call: "$this.insert($0, Vec::from_iter(decuda::iterator::values($1, $2)))"
      cases:
        - {when: {params: ", std::initializer_list"}, call: "$this.insert($0, $1)"}
        - {when: {args: 2}, call: "$this.insert($0, [$own1])"}
        - {when: {params: ">, unsigned long, "}, call: "$this.insert($0, vec![$own2; $1])"}
  std::list::erase: &erase_from {rust: {name: erase, cases: [{when: {args: 2}, name: erase_range}]}}
  std::list::swap: &swap {rust: {call: "core::ptr::swap($ptrthis, $ptr0)"}}
  std::list::remove: {rust: remove}
  std::list::remove_if: {rust: {call: "$this.remove_if($fn0)"}}
  std::list::unique: {rust: {name: unique, cases: [{when: {args: 1}, call: "$this.unique_by($fn0)"}]}}
  std::list::sort: {rust: {name: sort, cases: [{when: {args: 1}, call: "$this.sort_by($fn0)"}]}}
  std::list::reverse: {rust: reverse}
  std::list::merge:
    rust:
      call: "$this.merge($ptr0)"
      cases: [{when: {args: 2}, unsupported: This overload has no Rust form, hint: Splice the lists and then sort}]
  std::list::splice:
    rust:
      call: "decuda::list::splice($ptrthis, $0, $ptr1, $2, $3)"
      cases:
        - {when: {args: 2}, call: "decuda::list::splice_all($ptrthis, $0, $ptr1)"}
        - {when: {args: 3}, call: "decuda::list::splice_one($ptrthis, $0, $ptr1, $2)"}

  std::deque::deque: *sequence
  std::deque::operator=: *assign
  std::deque::assign: *refill
  std::deque::size: *size
  std::deque::empty: *empty
  std::deque::clear: *clear
  std::deque::begin: *begin
  std::deque::cbegin: *begin
  std::deque::end: *end
  std::deque::cend: *end
  std::deque::rbegin: *reverse_begin
  std::deque::rend: *reverse_end
  std::deque::front: *front
  std::deque::back: *back
  std::deque::push_front: *push_front
  std::deque::push_back: *push_back
  std::deque::emplace_front: *emplace_front
  std::deque::emplace_back: *emplace_back
  std::deque::pop_front: *pop_front
  std::deque::pop_back: *pop_back
  std::deque::resize: *resize
  std::deque::insert: *insert_before
  std::deque::erase: *erase_from
  std::deque::swap: *swap
  std::deque::operator[]: &element {rust: {call: "*$this.at($0)"}}
  std::deque::at: *element

  std::_List_iterator::_List_iterator: *construct_cursor
  std::_List_iterator::operator*: *item
  std::_List_iterator::operator->: *address
  std::_List_iterator::operator++: *increment
  std::_List_iterator::operator--: *decrement
  std::_List_const_iterator::_List_const_iterator: *construct_cursor
  std::_List_const_iterator::operator*: *item
  std::_List_const_iterator::operator->: *address
  std::_List_const_iterator::operator++: *increment
  std::_List_const_iterator::operator--: *decrement
  std::_Deque_iterator::_Deque_iterator: *construct_cursor
  std::_Deque_iterator::operator*: *item
  std::_Deque_iterator::operator->: *address
  std::_Deque_iterator::operator++: *increment
  std::_Deque_iterator::operator--: *decrement
  std::_Deque_iterator::operator+=: {rust: {call: "decuda::iterator::advance($ptrthis, $0)"}}
  std::_Deque_iterator::operator-=: {rust: {call: "decuda::iterator::advance($ptrthis, -$0)"}}
  std::_Deque_iterator::operator[]: {rust: {call: "*decuda::iterator::item($this + $0)"}}

  std::queue::queue: &adaptor
    rust:
      unsupported: This container starts empty in Rust
      hint: Push the elements one at a time
      cases: [*default]
  std::queue::size: *size
  std::queue::empty: *empty
  std::queue::push: {rust: {call: "$this.push_back($own0)"}}
  std::queue::emplace: {rust: {call: "$this.push_back($new1)"}}
  std::queue::pop: {rust: {call: "_ = $this.pop_front()"}}
  std::queue::front: {rust: {call: "$this[0]"}}
  std::queue::back: {rust: {call: "*decuda::queue::back($ptrthis)"}}
  std::priority_queue::priority_queue: *adaptor
  std::priority_queue::size: *size
  std::priority_queue::empty: *empty
  std::priority_queue::push: &push {rust: {call: "$this.push($own0)"}}
  std::priority_queue::emplace: {rust: {call: "$this.push($new1)"}}
  std::priority_queue::pop: {rust: pop}
  std::priority_queue::top: {rust: {call: "*$this.top()"}}
  std::stack::stack: *adaptor
  std::stack::size: *size
  std::stack::empty: *empty
  std::stack::push: *push
  std::stack::pop: {rust: {call: "_ = $this.pop()"}}
  std::stack::top: {rust: {call: "*decuda::vec::back($ptrthis)"}}

functions:
  std::__detail::operator==: {rust: {call: "$0 == $1"}}
  std::__detail::operator!=: {rust: {call: "$0 != $1"}}
