// Package kube answers questions about a cluster (these Pods, that log, this name) from a live
// API server, a recording or manifest files, and keeps the answers fresh. It never judges them.
package kube
