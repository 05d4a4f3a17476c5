//! Reads prototypes out of the headers, which hold one on a line.

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// The result's type with the function's name, then each parameter: `void *shmem_malloc`, `size_t size`.
    pub declarations: Vec<String>,
}

/// Functions that stand together under a comment.
pub struct Group {
    pub comment: String,
    pub functions: Vec<Function>,
}

pub fn groups(header: &str) -> Vec<Group> {
    let mut groups = Vec::new();
    let mut lines = header.lines();
    while let Some(line) = lines.next() {
        if let Some(start) = line.strip_prefix("/*") {
            let mut comment = start.to_owned();
            while let Some(line) = (!comment.contains("*/")).then(|| lines.next()).flatten() {
                comment += line.strip_prefix(" *").filter(|_| line != " */").unwrap_or(line);
            }
            groups
                .push(Group { comment: comment.trim_end_matches("*/").trim().into(), functions: Vec::new() });
        } else if let Some(group) = groups.last_mut() {
            group.functions.extend(function(line));
        }
    }
    groups.retain(|group| !group.functions.is_empty());
    groups
}

/// Whether the header makes `name` a type-generic macro.
pub fn is_generic(header: &str, name: &str) -> bool {
    header.contains(&format!("#define {name}(...)"))
}

fn function(line: &str) -> Option<Function> {
    let prototype = match line.strip_prefix("static OXSHMEM_WRAPPER ") {
        Some(definition) => definition.strip_suffix(") {")?,
        None => line.strip_suffix(");")?,
    };
    if ["#", " ", "typedef "].iter().any(|start| prototype.starts_with(start)) {
        return None;
    }
    let plain = prototype
        .replace("OXSHMEM_CALL ", "")
        .replace("OXSHMEM_NORETURN ", "")
        .replace("oxshmem_complexf", "float _Complex")
        .replace("oxshmem_complexd", "double _Complex")
        .replace("__", "");
    let (head, parameters) = plain.split_once('(')?;
    let name = head.rsplit([' ', '*']).next()?;
    let is_internal = ["oxshmem_", "pshmem"].iter().any(|start| name.starts_with(start));
    let declarations = std::iter::once(head).chain(parameters.split(", ")).map(String::from).collect();
    (!is_internal).then(|| Function { name: name.into(), declarations })
}
