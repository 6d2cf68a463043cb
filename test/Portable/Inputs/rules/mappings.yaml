# A team's own library, which no target has.
schema: 1
defaults: {source: numbers.cuh}
headers:
  house/vector.h: {portable: vector.cuh}
functions:
  house_clamp: {portable: mine::clamp_to}
  house_scaled: {portable: mine::scaled}
  house_warp_total: {portable: mine::warp_total}
  house_square: {portable: mine::square, hip: {call: "(($0) * ($0))"}}
