package api

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// Watch reports changes after a version until the server ends the watch, and returns the version to resume from.
func (c Collection[T]) Watch(ctx context.Context, version string, changed func(object T, deleted bool)) (string, error) {
	life := 5*time.Minute + rand.N(5*time.Minute) // Only spreads the renewals.
	ctx, cancel := context.WithTimeoutCause(ctx, life+c.Client.patience, ErrTimeout)
	defer cancel()
	query := c.query(version)
	query.Set("watch", "true")
	query.Set("allowWatchBookmarks", "true")
	query.Set("timeoutSeconds", strconv.Itoa(int(life.Seconds())))
	response, err := c.Client.Open(ctx, Request{Path: c.path(), Query: query, Header: c.accept("PartialObjectMetadata"), Stream: true})
	if err != nil {
		return version, err
	}
	defer func() { _ = response.Body.Close() }()
	for next := eventReader(response); ; {
		var event metav1.WatchEvent
		if err := next(&event); errors.Is(err, io.EOF) {
			return version, nil
		} else if err != nil {
			return version, err
		}
		object, err := c.eventObject(event)
		if err != nil {
			return version, err
		}
		if version = object.GetResourceVersion(); event.Type != string(watch.Bookmark) {
			changed(object, event.Type == string(watch.Deleted))
		}
	}
}

func (c Collection[T]) eventObject(event metav1.WatchEvent) (object T, err error) {
	if event.Type != string(watch.Error) {
		return c.decode(func(into message) error { return decode(event.Object.Raw, into) })
	}
	var status metav1.Status
	if err := decode(event.Object.Raw, &status); err != nil {
		return object, err
	}
	return object, statusError(&status)
}

func eventReader(response *http.Response) func(*metav1.WatchEvent) error {
	if !isProtobuf(response) {
		decoder := json.NewDecoder(response.Body)
		return func(event *metav1.WatchEvent) error { return decoder.Decode(event) }
	}
	var frame []byte
	return func(event *metav1.WatchEvent) (err error) {
		var size uint32
		if err := binary.Read(response.Body, binary.BigEndian, &size); err != nil {
			return err
		}
		if frame, err = readSized(response.Body, int64(size), frame); err != nil {
			return err
		}
		return event.Unmarshal(frame)
	}
}
