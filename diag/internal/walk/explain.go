package walk

import (
	"slices"

	"github.com/kubewalk/kubewalk/diag/internal/report"
)

// node is a finding in the graph of what explains what.
type node struct {
	Finding
	subject  *Subject
	rank     int     // the rule's place in the book
	explains []*node // directly
	reach    map[*node]bool
	counts   bool // it is the target's own, or explains something that is
	cause    bool
}

func (n *node) troubled() bool { return n.Status == report.Fail || n.Status == report.Settling }

// link joins findings by topic, and works out what each explains at any remove. Warnings explain nothing.
func link(nodes []*node) {
	about := map[Topic][]*node{}
	for _, n := range nodes {
		for _, topic := range n.About {
			about[topic] = append(about[topic], n)
		}
	}
	join := func(from, to *node) {
		if from != to && from.troubled() && to.troubled() && !slices.Contains(from.explains, to) {
			from.explains = append(from.explains, to)
		}
	}
	for _, n := range nodes {
		for _, topic := range n.Explains {
			for _, other := range about[topic] {
				join(n, other)
			}
		}
		for _, topic := range n.Because {
			for _, other := range about[topic] {
				join(other, n)
			}
		}
	}
	for _, n := range nodes {
		n.reach = map[*node]bool{}
		for queue := slices.Clone(n.explains); len(queue) > 0; queue = queue[1:] {
			if next := queue[0]; !n.reach[next] && next != n {
				n.reach[next] = true
				queue = append(queue, next.explains...)
			}
		}
	}
}

// relay gives each relaying symptom the status of what lies behind it.
func relay(nodes []*node) {
	behind := map[*node]report.Status{}
	var pass func(from *node, status report.Status)
	pass = func(from *node, status report.Status) {
		for _, n := range from.explains {
			if n.Relay && behind[n].Severity() < status.Severity() {
				behind[n] = status
				pass(n, status)
			}
		}
	}
	for _, n := range nodes {
		explained := slices.ContainsFunc(nodes, func(other *node) bool { return slices.Contains(other.explains, n) })
		if !n.Relay || !explained {
			pass(n, n.Status)
		}
	}
	for n, status := range behind {
		n.Status = status
	}
}

// weigh decides which findings bear on the target, and how much harm each oddity does.
func weigh(nodes []*node) []*node {
	for _, n := range nodes {
		harm := report.Warn
		n.counts = n.subject.Own
		for other := range n.reach {
			if other.subject.Own {
				n.counts = true
				if !other.IfHarmful {
					harm = report.Worst(harm, other.Status)
				}
			}
		}
		if n.IfHarmful && harm.Severity() < n.Status.Severity() {
			n.Status = harm
			n.counts = n.counts && (harm != report.Warn || !n.Quiet)
		}
	}
	return slices.DeleteFunc(nodes, func(n *node) bool { return !n.counts })
}

// verdicts tracks which findings are accounted for while causes are chosen.
type verdicts struct {
	nodes   []*node
	covered map[*node]bool
}

// chooseCauses marks the failing findings that nothing else explains, the strongest roles first.
// With facts still to come, only certain causes are named. It returns the symptoms that remain.
func chooseCauses(nodes []*node, pending bool) (unexplained []*node) {
	v := verdicts{nodes, map[*node]bool{}}
	v.choose(Cause)
	v.excuse()
	if pending {
		return nil
	}
	v.choose(Fallback)
	v.choose(LastResort)
	for {
		roots := v.roots(Symptom)
		soft := slices.IndexFunc(roots, func(n *node) bool { return n.Soft })
		if soft < 0 {
			return roots
		}
		// A dependency's loose end is no warning of the target's.
		if roots[soft].Status = report.Warn; roots[soft].subject.Own {
			roots[soft].Role = LastResort
		}
	}
}

// roots are the open failures of one role that no other of them explains. Of a cycle, it keeps the first.
func (v verdicts) roots(role Role) []*node {
	open := slices.DeleteFunc(slices.Clone(v.nodes), func(n *node) bool { return n.Role != role || n.Status != report.Fail || v.covered[n] })
	var roots []*node
	for i, n := range open {
		above := func(other *node) bool {
			return other.reach[n] && (!n.reach[other] || slices.Index(open, other) < i)
		}
		if !slices.ContainsFunc(open, above) {
			roots = append(roots, n)
		}
	}
	return roots
}

func (v verdicts) choose(role Role) {
	for _, n := range v.roots(role) {
		if role != Cause && v.superfluous(n) {
			continue
		}
		n.cause, v.covered[n] = true, true
		for other := range n.reach {
			if v.covered[other] = true; other.Status == report.Settling && other.Role == Symptom {
				other.Status = report.Fail // It will not come right by waiting.
			}
		}
	}
}

// superfluous reports whether everything that a fallback would explain is accounted for already.
func (v verdicts) superfluous(n *node) bool {
	return len(n.explains) > 0 && !slices.ContainsFunc(n.explains, func(other *node) bool { return !v.covered[other] })
}

// excuse lets a reason to wait turn the failures that it explains, and the fallbacks for them, to settling.
func (v verdicts) excuse() {
	excused := map[*node]bool{}
	for _, n := range v.nodes {
		if n.Status != report.Settling || !n.Relay && (n.Role != Cause || n.IfHarmful) {
			continue
		}
		for other := range n.reach {
			if !v.covered[other] && !v.failingReason(other, n) {
				excused[other] = true
			}
		}
	}
	var waiting []*node
	for _, n := range v.nodes {
		moot := n.Role != Cause && len(n.explains) > 0 && !v.covered[n] &&
			!slices.ContainsFunc(n.explains, func(other *node) bool { return !excused[other] })
		if (excused[n] || moot) && n.Status == report.Fail {
			waiting = append(waiting, n)
		}
	}
	for _, n := range waiting {
		n.Status, v.covered[n] = report.Settling, true
	}
}

// failingReason reports whether a failing symptom that the excuse does not touch also explains n.
func (v verdicts) failingReason(n, excuse *node) bool {
	return slices.ContainsFunc(v.nodes, func(other *node) bool {
		return other.Role == Symptom && other.Status == report.Fail && !other.IfHarmful && !other.Soft && other.reach[n] && !excuse.reach[other]
	})
}

// chain is the longest short story from a cause to the target's symptoms.
func (n *node) chain() []string {
	const longest = 5
	links, seen := []string{n.Link}, map[*node]bool{n: true}
	for at := n; len(links) < longest; {
		var next *node
		for _, other := range at.explains {
			if other.counts && other.troubled() && !seen[other] && !at.endsBefore(other) && (next == nil || len(other.reach) > len(next.reach)) {
				next = other
			}
		}
		if next == nil {
			break
		}
		if at, seen[next] = next, true; !slices.Contains(links, next.Link) {
			links = append(links, next.Link)
		}
	}
	return links
}

// endsBefore keeps a story from running on past the target's Pods being down, into all that follows from that.
func (n *node) endsBefore(next *node) bool {
	return n.Role == Symptom && n.Stage == report.StagePods && n.subject.depth == 0 && next.Stage != report.StageWorkload
}
