import RingGeometry

// Each is stored as its raw value.
extension Verdict: Codable {}
extension Transition.Kind: Codable {}
extension Doubt: Codable {}
extension Shape: Codable {}
extension Glitch.Kind: Codable {}
extension Curve.Kind: Codable {}
extension Track.Role: Codable {}
