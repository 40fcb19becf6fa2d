// Command screenshots draws pictures of kubewalk's screens.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/kubewalk/kubewalk/screenshots/internal/picture"
)

func main() {
	log.SetFlags(0)
	capture := flag.String("capture", "", "draw the tmux capture on standard input into this PNG `file`")
	light := flag.Bool("light", false, "draw the capture as a light terminal would")
	flag.Parse()

	theme := picture.Dark
	if *light {
		theme = picture.Light
	}
	if err := drawCapture(os.Stdin, theme, *capture); err != nil {
		log.Fatal(err)
	}
}
