package mask

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

func podTemplate(template *corev1.PodTemplateSpec) {
	metadata(template)
	podSpec(&template.Spec)
}

func podSpec(spec *corev1.PodSpec) {
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			container(&containers[i])
		}
	}
	for i := range spec.EphemeralContainers {
		container((*corev1.Container)(&spec.EphemeralContainers[i].EphemeralContainerCommon))
	}
	for _, volume := range spec.Volumes {
		if volume.CSI != nil {
			values(volume.CSI.VolumeAttributes)
		}
		if volume.FlexVolume != nil {
			values(volume.FlexVolume.Options)
		}
	}
}

func container(c *corev1.Container) {
	for i, variable := range c.Env {
		c.Env[i].Value = named(variable.Name, variable.Value)
	}
	argv := slices.Concat(c.Command, c.Args) // A flag may end the command, and its value start the arguments.
	arguments(argv)
	copy(c.Args, argv[copy(c.Command, argv):])
	for _, probe := range []*corev1.Probe{c.StartupProbe, c.ReadinessProbe, c.LivenessProbe} {
		if probe != nil {
			handler(probe.Exec, probe.HTTPGet)
		}
	}
	if c.Lifecycle != nil {
		for _, hook := range []*corev1.LifecycleHandler{c.Lifecycle.PostStart, c.Lifecycle.PreStop} {
			if hook != nil {
				handler(hook.Exec, hook.HTTPGet)
			}
		}
	}
}

func handler(exec *corev1.ExecAction, get *corev1.HTTPGetAction) {
	if exec != nil {
		arguments(exec.Command)
	}
	if get != nil {
		get.Path = Text(get.Path)
		for i, header := range get.HTTPHeaders {
			get.HTTPHeaders[i].Value = named(header.Name, header.Value)
		}
	}
}

// shortFlags are the one-letter flags that give a password to well-known clients.
var shortFlags = map[string]string{"redis-cli": "-a", "valkey-cli": "-a", "mongo": "-p", "mongosh": "-p", "sshpass": "-p"}

func arguments(argv []string) {
	program, previous := "", ""
	for i, argument := range argv {
		name, value, assigns := strings.Cut(argument, "=")
		switch isFlag := strings.HasPrefix(argument, "-"); {
		case !isFlag && previous != "" && previous == shortFlags[program]:
			argv[i] = named("password", argument)
		case !isFlag && (previous == "--user" || program == "curl" && previous == "-u") && strings.Contains(argument, ":"):
			argv[i] = strings.TrimPrefix(Text("--user "+argument), "--user ")
		case !isFlag && strings.HasPrefix(previous, "-") && !strings.ContainsAny(previous, "= "):
			argv[i] = named(previous, argument)
		case isFlag && assigns && !strings.Contains(name, " "):
			argv[i] = Text(name + "=" + named(name, value))
		case strings.HasPrefix(argument, "-p") && (strings.HasPrefix(program, "mysql") || strings.HasPrefix(program, "mariadb")):
			argv[i] = "-p" + named("password", argument[len("-p"):])
		default:
			argv[i] = Text(argument)
		}
		if base := path.Base(argument); i == 0 || shortFlags[base] != "" {
			program = base
		}
		previous = argument
	}
}

func podStatus(status *corev1.PodStatus) {
	optional(&status.Message)
	for i := range status.Conditions {
		optional(&status.Conditions[i].Message)
	}
	for _, statuses := range [][]corev1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses, status.EphemeralContainerStatuses} {
		for i := range statuses {
			containerState(statuses[i].State)
			containerState(statuses[i].LastTerminationState)
		}
	}
}

func containerState(state corev1.ContainerState) {
	if state.Waiting != nil {
		optional(&state.Waiting.Message)
	}
	if state.Terminated != nil {
		optional(&state.Terminated.Message)
	}
}
