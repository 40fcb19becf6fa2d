// Command screenshots makes the pictures in this folder again, from the real program and its lessons.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/kubewalk/kubewalk/screenshots/internal/picture"
)

func main() {
	log.SetFlags(0)
	capture := flag.String("capture", "", "only draw the tmux capture on standard input, into this PNG `file`")
	light := flag.Bool("light", false, "draw the capture as a light terminal would")
	flag.Parse()

	var err error
	switch {
	case *capture == "":
		err = drawAll()
	case *light:
		err = drawCapture(os.Stdin, picture.Light, *capture)
	default:
		err = drawCapture(os.Stdin, picture.Dark, *capture)
	}
	if err != nil {
		log.Fatal(err)
	}
}
