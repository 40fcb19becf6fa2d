package podstate

import (
	"cmp"
	"strconv"

	corev1 "k8s.io/api/core/v1"
)

// Port is a port that a container declares.
type Port struct {
	corev1.ContainerPort
	Container Container
}

func (p Port) String() string {
	text := strconv.Itoa(int(p.ContainerPort.ContainerPort))
	if p.Protocol != corev1.ProtocolTCP {
		text += "/" + string(p.Protocol)
	}
	if p.Name != "" {
		text += " (" + p.Name + ")"
	}
	return text
}

// Number is the port's number.
func (p Port) Number() int32 { return p.ContainerPort.ContainerPort }

// Ports lists what a Pod's containers and native sidecars declare.
func Ports(pod *corev1.Pod) (ports []Port) {
	for _, c := range Containers(pod) {
		for _, port := range c.Ports {
			if port.Protocol = cmp.Or(port.Protocol, corev1.ProtocolTCP); !c.Init {
				ports = append(ports, Port{port, c})
			}
		}
	}
	return ports
}

// PortNamed is the number of the port with this name and protocol, or 0.
func PortNamed(pod *corev1.Pod, name string, protocol corev1.Protocol) int32 {
	for _, port := range Ports(pod) {
		if port.Name == name && port.Protocol == cmp.Or(protocol, corev1.ProtocolTCP) {
			return port.Number()
		}
	}
	return 0
}
