package recfile

import (
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

const maxHeader = 64 << 10

var (
	errForeign  = errors.New("not a kubewalk recording, which is a gzip file made by `kubewalk record`")
	errNoMoment = errors.New("the recording ends before its first whole moment")
	errTooLarge = fmt.Errorf("the recording is larger than the limit of %d MiB unpacked", MaxSize>>20)
)

// File is an unpacked recording with at least one whole moment.
type File struct {
	Header
	// Cut is true when the file ends early, as after a crash or on a full disk.
	Cut   bool
	lines []byte
}

// Read unpacks a file. It checks the version, size and checksum before any moment is parsed.
func Read(r io.Reader) (*File, error) {
	unpacker, err := gzip.NewReader(r)
	if errors.Is(err, gzip.ErrHeader) {
		return nil, errForeign
	}
	if err != nil {
		return nil, explain(err)
	}
	text := &io.LimitedReader{R: unpacker, N: MaxSize + 1}
	lines := bufio.NewReaderSize(text, maxHeader)
	file := &File{}
	if file.Header, err = readHeader(lines); err != nil {
		return nil, err
	}
	body, err := io.ReadAll(lines)
	file.Cut = errors.Is(err, io.ErrUnexpectedEOF)
	file.lines = body[:bytes.LastIndexByte(body, '\n')+1]
	switch {
	case text.N == 0:
		return nil, errTooLarge
	case err != nil && !file.Cut:
		return nil, explain(err)
	case len(file.lines) == 0:
		return nil, errNoMoment
	}
	file.Cut = file.Cut || len(file.lines) < len(body)
	return file, nil
}

func readHeader(lines *bufio.Reader) (header Header, err error) {
	line, err := lines.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return header, explain(err)
	}
	var found stamp
	switch {
	case json.Unmarshal(line, &found) != nil || found.Format != formatName || found.Version < 1:
		return header, errForeign
	case found.Version > version:
		return header, fmt.Errorf("the recording has format %d, and this kubewalk reads up to format %d: use a newer kubewalk", found.Version, version)
	}
	if err := json.Unmarshal(line, &header); err != nil {
		return header, damaged(err)
	}
	return header, nil
}

// explain words an error from unpacking. Errors of the disk pass unchanged.
func explain(err error) error {
	var corrupt flate.CorruptInputError
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errNoMoment
	case errors.As(err, &corrupt), errors.Is(err, gzip.ErrChecksum), errors.Is(err, gzip.ErrHeader):
		return damaged(err)
	}
	return err
}

func damaged(err error) error { return fmt.Errorf("the recording is damaged: %w", err) }

// Each passes the moments to use, in order. An error from use means that the file is damaged.
func (f *File) Each(use func(Moment) error) error {
	number := 0
	for line := range bytes.Lines(f.lines) {
		number++
		var moment Moment
		err := json.Unmarshal(line, &moment)
		if err == nil {
			err = use(moment)
		}
		if err != nil {
			return damaged(fmt.Errorf("moment %d: %w", number, err))
		}
	}
	return nil
}
