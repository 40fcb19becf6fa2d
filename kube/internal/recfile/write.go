package recfile

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
)

// ErrFull refuses a moment that would make the file too large to open. The file is still whole.
var ErrFull = fmt.Errorf("the recording has reached its limit of %d MiB unpacked", MaxSize>>20)

// Writer writes a file.
type Writer struct {
	packer *gzip.Writer
	size   int
}

// NewWriter starts a file with its header.
func NewWriter(w io.Writer, header Header) (*Writer, error) {
	writer := &Writer{packer: gzip.NewWriter(w)}
	return writer, writer.line(struct {
		stamp
		Header
	}{stamp{Format: formatName, Version: version, Notice: notice}, header})
}

// Write adds a moment, which can be read back even if nothing more is written.
func (w *Writer) Write(moment Moment) error {
	if err := w.line(moment); err != nil {
		return err
	}
	return w.packer.Flush()
}

func (w *Writer) line(value any) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if w.size += len(line) + 1; w.size > MaxSize {
		return ErrFull
	}
	_, err = w.packer.Write(append(line, '\n'))
	return err
}

// Close marks the file as whole. It does not close the underlying writer.
func (w *Writer) Close() error { return w.packer.Close() }
