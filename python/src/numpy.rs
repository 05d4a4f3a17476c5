//! The few things that NumPy is asked to do. It is reached through Python, so any version of it serves.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::{intern, prelude::*, sync::PyOnceLock, types::PyInt, types::PyTuple};

pub type Object<'py> = Bound<'py, PyAny>;

macro_rules! functions {
    ($($name:ident),+) => {$(
        pub fn $name<'py>(py: Python<'py>, arguments: impl pyo3::call::PyCallArgs<'py>) -> PyResult<Object<'py>> {
            static FUNCTION: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
            FUNCTION.import(py, "numpy", stringify!($name))?.call1(arguments)
        }
    )+};
}
functions!(array, asarray, ascontiguousarray, dtype, empty, frombuffer, ndarray);

/// A shape, from an integer or a sequence of them, and the bytes in an array of it.
pub fn shape_and_bytes(shape: &Object<'_>, element: usize) -> PyResult<(Vec<isize>, usize)> {
    let shape: Vec<isize> = if shape.try_iter().is_ok() { shape.extract()? } else { vec![shape.extract()?] };
    let product = |bytes: isize, &count: &isize| bytes.checked_mul(count.max(1)).filter(|_| count >= 0);
    match shape.iter().try_fold(element as isize, product) {
        Some(bytes) => Ok((shape.clone(), if shape.contains(&0) { 0 } else { bytes as usize })),
        None => {
            Err(PyValueError::new_err(format!("the shape {} is negative or too large", describe(&shape))))
        }
    }
}

pub fn describe(shape: &[isize]) -> String {
    let counts: Vec<_> = shape.iter().map(isize::to_string).collect();
    format!("({}{})", counts.join(", "), if shape.len() == 1 { "," } else { "" })
}

pub fn tuple<'py>(py: Python<'py>, numbers: &[isize]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, numbers)
}

fn kind(dtype: &Object<'_>) -> PyResult<char> {
    dtype.getattr(intern!(dtype.py(), "kind"))?.extract()
}

/// Refuses numbers, alone or in lists and tuples, of a wider kind than `wanted`, which NumPy would cut to fit.
pub fn check_kinds(values: &Object<'_>, wanted: &Object<'_>, role: &str) -> PyResult<()> {
    let py = values.py();
    if let Some(names) = wanted.getattr(intern!(py, "names"))?.extract::<Option<Vec<String>>>()? {
        let records = asarray(py, (values, names.iter().map(|name| (name, "O")).collect::<Vec<_>>()))?;
        return names.iter().try_for_each(|name| {
            let field = records.get_item(name)?.call_method0("tolist")?;
            check_kinds(&field, &wanted.get_item(name)?.getattr("base")?, role)
        });
    }
    let taken = match kind(wanted)? {
        'b' => "b",
        'i' | 'u' => "biu",
        'f' => "biuf",
        'c' => "biufc",
        _ => return Ok(()),
    };
    let dtype_of = |values| asarray(py, (values,))?.getattr(intern!(py, "dtype"));
    if taken.contains(kind(&dtype_of(values.clone())?)?) {
        return Ok(());
    }
    // NumPy makes floats of an empty list, and floats or objects of the largest integers.
    for value in asarray(py, (values, "O"))?.getattr("flat")?.try_iter()? {
        let value = value?;
        let found =
            if value.is_exact_instance_of::<PyInt>() { 'i' } else { kind(&dtype_of(value.clone())?)? };
        if !taken.contains(found) {
            let value = value.repr()?;
            return Err(PyTypeError::new_err(format!("{role} holds {value}, where {wanted} is needed")));
        }
    }
    Ok(())
}

/// A contiguous array of `int64`, from anything that holds only integers.
pub fn integers<'py>(object: &Object<'py>, role: &str) -> PyResult<Object<'py>> {
    let py = object.py();
    let given = asarray(py, (object,))?;
    let kind = kind(&given.getattr(intern!(py, "dtype"))?)?;
    if !matches!(kind, 'i' | 'u') && given.getattr(intern!(py, "size"))?.is_truthy()? {
        return Err(PyTypeError::new_err(format!(
            "{role} must be integers, not {}",
            given.getattr("dtype")?
        )));
    }
    static REQUIRE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    REQUIRE.import(py, "numpy", "require")?.call1((given, intern!(py, "int64"), ["C", "A"]))
}
