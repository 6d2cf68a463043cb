// Cooperative groups exist only in kernels, where group.clh has them. These
// names are for the aliases and using-declarations that stay in the host file.
#pragma once

namespace decuda::groups {

class thread_group;
class thread_block;
class grid_group;
class coalesced_group;
template <unsigned Size, class Parent = void> class thread_block_tile;
template <unsigned MostThreads = 1024> struct block_tile_memory;

template <class T> struct plus;
template <class T> struct less;
template <class T> struct greater;
template <class T> struct bit_and;
template <class T> struct bit_or;
template <class T> struct bit_xor;

} // namespace decuda::groups
