package say

import (
	"slices"
	"testing"
)

func TestNear(t *testing.T) {
	candidates := []string{"idle", "db", "redis", "shop-redis-master", "DB_HOST", "payments"}
	for name, want := range map[string][]string{
		"idel": {"idle"}, "redsi": {"redis"}, "redis-master": {"redis", "shop-redis-master"}, "db-host": {"DB_HOST", "db"},
		"payment": {"payments"}, "mq": nil, "orders": nil,
	} {
		got := Near(name, candidates)
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
