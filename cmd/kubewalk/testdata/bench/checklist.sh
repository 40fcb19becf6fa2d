#!/bin/sh
# The five steps by hand, for the three-member etcd in the namespace given.
k() { kubectl -n "$namespace" "$@"; }
namespace=$1
k get statefulset etcd
k describe statefulset etcd
k get pods -l app=etcd -o wide
k describe pods -l app=etcd
for i in 0 1 2; do k logs "etcd-$i" --tail 50; done
k get service etcd -o yaml
k get endpoints etcd
k run "dns-test-$$" --rm -i --restart=Never --image=busybox:1.36 -- sh -c "for i in 0 1 2; do nslookup etcd-\$i.etcd.$namespace.svc.cluster.local; done"
