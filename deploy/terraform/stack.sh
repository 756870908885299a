#!/usr/bin/env bash
# Deploys or destroys plainproof on EKS. See docs/cloud.md.
set -euo pipefail
cd "$(dirname "$0")"

CONTROLLER_CHART_VERSION=1.14.1
tofu=${TOFU:-tofu}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Leaves your own kubectl context as it is.
export KUBECONFIG=$scratch/kubeconfig

need() {
  for program; do
    command -v "$program" >/dev/null || { echo "Install $program first." >&2; exit 2; }
  done
}

read_stack() {
  name=$("$tofu" output -raw name)
  region=$("$tofu" output -raw region)
}

join_cluster() {
  aws eks update-kubeconfig --name "$name" --region "$region" --kubeconfig "$KUBECONFIG" >/dev/null
}

carddemo_stack() {
  "$tofu" -chdir=carddemo "$1" -var "name=$name" -var "region=$region"
}

up() {
  need "$tofu" aws docker helm
  "$tofu" init -input=false
  "$tofu" apply
  read_stack
  repository=$("$tofu" output -raw repository)
  image=$repository:$(date -u +%Y%m%d-%H%M%S)
  # EKS has no Fargate on Arm.
  docker build --platform linux/amd64 --tag "$image" ../..
  aws ecr get-login-password --region "$region" | docker login --username AWS --password-stdin "${repository%%/*}"
  docker push "$image"

  join_cluster
  "$tofu" output -json controller_values >"$scratch/controller.json"
  "$tofu" output -json chart_values >"$scratch/chart.json"
  helm upgrade --install aws-load-balancer-controller aws-load-balancer-controller \
    --repo https://aws.github.io/eks-charts --version "$CONTROLLER_CHART_VERSION" \
    --namespace kube-system --values "$scratch/controller.json" --wait --timeout 10m
  helm upgrade --install plainproof ./chart --namespace plainproof --create-namespace \
    --values "$scratch/chart.json" --set-string "image=$image" --wait --timeout 15m
  echo "plainproof is at $("$tofu" output -raw url)"
}

up_carddemo() {
  need "$tofu" aws helm kubectl
  read_stack
  join_cluster
  image=$(kubectl get deployment server --namespace plainproof --output 'jsonpath={.spec.template.spec.containers[0].image}')
  "$tofu" -chdir=carddemo init -input=false
  carddemo_stack apply
  helm upgrade --install carddemo ./carddemo/chart --namespace carddemo --create-namespace \
    --set-string "image=$image" --wait --timeout 10m
  # shellcheck disable=SC2016 # The pod's shell expands it.
  kubectl exec deployment/server --namespace plainproof -- sh -c \
    'for file in /app/carddemo/carddemo.yaml*; do [ -e "${file##*/}" ] || cp "$file" .; done'
  echo "Run carddemo.yaml at http://carddemo.carddemo:8020, which must be among app_origins."
}

down_carddemo() {
  need "$tofu" aws helm
  read_stack
  carddemo_stack destroy
  join_cluster
  helm uninstall carddemo --namespace carddemo --ignore-not-found
}

down() {
  need "$tofu"
  # A cluster can't be deleted while it has CardDemo's Fargate profile. Without a state, there is nothing to list.
  if [ -n "$("$tofu" -chdir=carddemo state list 2>/dev/null)" ]; then
    read_stack
    carddemo_stack destroy
  fi
  # The charts make nothing outside the cluster.
  "$tofu" destroy
}

case "$*" in
  up) up ;;
  down) down ;;
  'up carddemo') up_carddemo ;;
  'down carddemo') down_carddemo ;;
  *) echo "Usage: stack.sh up|down [carddemo]" >&2; exit 2 ;;
esac
