#!/bin/sh
# Answers the questions that builds ask to choose an architecture.
fields=
header=yes
for argument; do
  case $argument in
    --query-gpu=*) fields=${argument#*=} ;;
    *noheader*) header= ;;
  esac
done
if [ -z "$fields" ]; then
  echo 'GPU 0: NVIDIA A100 (UUID: GPU-0)'
  exit
fi
[ -z "$header" ] || echo "$fields" | sed 's/,/, /g'
echo "$fields" | tr , '\n' | while read -r field; do
  case $field in
    compute_cap) echo 8.0 ;;
    name | gpu_name) echo 'NVIDIA A100' ;;
    driver_version) echo 580.65.06 ;;
    count) echo 1 ;;
    *) echo 0 ;;
  esac
done | paste -s -d , | sed 's/,/, /g'
